import { beforeAll, describe, expect, test } from 'vitest';
import { against, followReproduction, runPreset } from './puppet-target.fixture.ts';

const DIALECTS = ['gemma4', 'hermes', 'mimo', 'qwen3-xml'];

let run;
beforeAll(async () => {
  run = await runPreset('llama-server', ['--dialect', ...DIALECTS, ...against('llama-server')]);
});

test('llama-server fails what its baseline lists, and nothing else', () => {
  expect(run.code, run.stdout).toBe(0);
  expect(run.results.target).toMatchObject({ claims: DIALECTS, version: 'b9222' });
  expect(run.log).toContain('listening on http://127.0.0.1');
});

test.each([
  ['qwen3-xml/leading-space-in-value', 'expect/tool-calls'],
  ['hermes/parallel-calls-off', 'tool-choice/parallel-false'],
  ['gemma4/tool-choice-named-other', 'tool-choice/named'],
  ['hermes/trailing-angle-bracket', 'expect/content'],
])('%s breaks %s', (id, rule) => {
  expect(run.rulesOf(id)).toContain(rule);
});

test('a case that names what must reach the model is judged where a prompt shows that', () => {
  expect(['pass', 'warn']).toContain(run.caseOf('hermes/tools-reach-model').verdict);
  expect(run.caseOf('hermes/no-retry-after-prose').verdict).toBe('skip');
});

test.each(['hermes/unclosed-call', 'qwen3-xml/value-of-wrong-type', 'hermes/opener-never-closed'])(
  '%s is skipped, because the grammar replaces its emission',
  (id) => {
    expect(run.caseOf(id)).toMatchObject({ verdict: 'skip', reason: expect.stringContaining('grammar') });
  },
);

test('a grammar is a right way to obey parallel_tool_calls', () => {
  expect(['pass', 'warn']).toContain(run.caseOf('qwen3-xml/parallel-calls-off').verdict);
});

test('a quantised KV cache is a problem with the set-up, and no failure', async () => {
  const start =
    'llama-server -m {model_path} --alias puppet --host 127.0.0.1 --port {port} --offline -t 1 -fa on -ctk q4_0 -ctv q4_0';
  const { code, results } = await runPreset('llama-server', [
    '--start',
    start,
    '--only',
    'hermes/single-call',
  ]);
  expect(results.problems).toEqual([expect.stringContaining('KV cache')]);
  expect(code).toBe(2);
});

test('a reproduction shows the lost space', async () => {
  const { tool_calls } = await followReproduction('llama-server', 'qwen3-xml/leading-space-in-value');
  expect(JSON.parse(tool_calls[0].function.arguments)).toEqual({ text: 'indented by one' });
});

describe('a sample of the other dialects', () => {
  // One case of each is enough to show that the server still recognises our template.
  const PARSED = [
    'cohere/open-reasoning',
    'cohere/reasoning-then-calls',
    'deepseek-v3/single-call',
    'deepseek-v3.1/reasoning-then-call',
    'deepseek-v3.2/single-call',
    'deepseek-v4/reasoning-then-call',
    'deepseek-v4.1/reasoning-then-call',
    'glm-4.5/reasoning-then-call',
    'glm-4.7/reasoning-then-call',
    'harmony/reasoning-then-call',
    'kimi-k2/open-reasoning',
    'kimi-k2/reasoning-then-call',
    'laguna/reasoning-then-call',
    'lfm2/reasoning-then-call',
    'llama3-json/single-call',
    'minimax-m2/single-call',
    'mistral-args/reasoning-then-call',
    'mistral-json/calls-with-ids',
    'seed-oss/parallel-calls',
    'seed-oss/reasoning-opened-by-template',
  ];
  const BROKEN = [
    ['glm-4.7/leading-space-in-value', 'expect/tool-calls'],
    ['glm-4.7/final-newline-in-value', 'expect/tool-calls'],
    ['harmony/no-tools-declared', 'stream/matches-non-stream'],
    ['lfm2/quotes-and-backslashes', 'expect/tool-calls'],
    ['lfm2/value-types', 'tool-call/arguments-json-object'],
    ['llama3-json/json-answer', 'expect/error'],
    ['llama3-json/parallel-calls', 'expect/error'],
    ['llama3-json/split-character-at-start', 'role/assistant'],
  ];
  const SKIPPED = [
    ['glm-4.7/unclosed-call', 'grammar'],
    ['granite-3/trailing-angle-bracket', 'stand-in'],
    ['pythonic/single-call', 'control case'],
  ];

  let sample;
  beforeAll(async () => {
    const ids = [...PARSED, ...[...BROKEN, ...SKIPPED].map(([id]) => id)];
    sample = await runPreset('llama-server', ['--only', ...ids, ...against('llama-server')]);
  });

  test('fails what the baseline lists, and nothing else', () => {
    expect(sample.code, sample.stdout).toBe(0);
  });

  test.each(PARSED)('%s is parsed', (id) => {
    expect(['pass', 'warn']).toContain(sample.caseOf(id).verdict);
  });

  test.each(BROKEN)('%s breaks %s', (id, rule) => {
    expect(sample.rulesOf(id)).toContain(rule);
  });

  test.each(SKIPPED)('%s is skipped because of the %s', (id, cause) => {
    expect(sample.caseOf(id)).toMatchObject({ verdict: 'skip', reason: expect.stringContaining(cause) });
  });
});
