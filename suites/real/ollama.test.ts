import { beforeAll, describe, expect, test } from 'vitest';
import { against, followReproduction, runPreset } from './puppet-target.fixture.ts';

const DIALECTS = ['gemma4', 'hermes', 'qwen3-xml'];
// Off-grammar qwen3-xml sets off a race that hangs Ollama, so only the matrix runs all of that dialect.
const CASES = [
  'gemma4/*',
  'hermes/*',
  'qwen3-xml/{single-call,marker-in-prose-without-tools,null-as-string,ref-object}',
];

let run;
beforeAll(async () => {
  run = await runPreset('ollama', ['--only', ...CASES, ...against('ollama')]);
});

test('Ollama fails what its baseline lists, and nothing else', () => {
  expect(run.code, run.stdout).toBe(0);
  expect(run.results.target).toMatchObject({ claims: DIALECTS, version: '0.24.0' });
  expect(run.log).toContain('cloud disabled: true');
});

test.each([
  ['gemma4/cut-in-value', 'finish/length'],
  ['hermes/cut-in-second-call', 'finish/length'],
  ['qwen3-xml/marker-in-prose-without-tools', 'expect/content'],
  ['qwen3-xml/null-as-string', 'expect/tool-calls'],
  ['qwen3-xml/ref-object', 'expect/tool-calls'],
  ['gemma4/no-tools-declared', 'stream/matches-non-stream'],
  ['hermes/repeated-token-in-value', 'finish/present'],
  ['hermes/max-completion-tokens', 'limit/token-cap'],
  ['hermes/parallel-calls-off', 'tool-choice/parallel-false'],
  ['hermes/tool-choice-none', 'tool-choice/none'],
  ['hermes/two-choices', 'choice/n-honoured'],
  ['hermes/prose-only', 'role/once'],
])('%s breaks %s', (id, rule) => {
  expect(run.rulesOf(id)).toContain(rule);
});

test("a case is skipped when Ollama's own prompt contradicts it", () => {
  expect(run.caseOf('gemma4/open-reasoning-after-result')).toMatchObject({
    verdict: 'skip',
    reason: expect.stringContaining('opens the reasoning block'),
  });
});

test('a reproduction shows the string that became null', async () => {
  const { tool_calls } = await followReproduction('ollama', 'qwen3-xml/null-as-string');
  expect(JSON.parse(tool_calls[0].function.arguments)).toEqual({ text: null });
});

describe('a sample of the other dialects', () => {
  // A fault of each parser in the preset. A case is judged only once its dialect's control call is parsed.
  const BROKEN = [
    ['deepseek-v3/closing-tag-in-value', 'expect/tool-calls'],
    ['deepseek-v3.1/closing-tag-in-value', 'expect/tool-calls'],
    ['functiongemma/whitespace-in-value', 'tool-call/name-present'],
    ['functiongemma/nested-values', 'expect/tool-calls'],
    ['glm-4.7/null-as-string', 'expect/tool-calls'],
    ['glm-4.7/final-newline-in-value', 'expect/tool-calls'],
    ['glm-4.7/doubled-key-tag', 'expect/tool-calls'],
    ['granite-3/prose-around-call', 'expect/content'],
    ['harmony/doubled-channel', 'expect/tool-calls'],
    ['harmony/cut-in-value', 'expect/error'],
    ['laguna/json-sample-in-prose', 'expect/tool-calls'],
    ['lfm2/quotes-and-backslashes', 'expect/tool-calls'],
    ['llama3-json/parallel-calls', 'expect/content'],
    ['mistral-args/marker-in-prose', 'expect/content'],
    ['mistral-json/prose-around-call', 'expect/content'],
    ['olmo3/unicode-in-value', 'expect/tool-calls'],
  ];

  let sample;
  beforeAll(async () => {
    sample = await runPreset('ollama', ['--only', ...BROKEN.map(([id]) => id), ...against('ollama')]);
  });

  test('fails what the baseline lists, and nothing else', () => {
    expect(sample.code, sample.stdout).toBe(0);
  });

  test.each(BROKEN)('%s breaks %s', (id, rule) => {
    expect(sample.rulesOf(id)).toContain(rule);
  });
});
