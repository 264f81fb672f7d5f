import { beforeAll, expect, test } from 'vitest';
import { against, followReproduction, runPreset } from './puppet-target.fixture.ts';

const DIALECTS = ['gemma4', 'hermes', 'mimo', 'qwen3-xml'];

let run;
beforeAll(async () => {
  run = await runPreset('llama-server', ['--dialect', ...DIALECTS, ...against('llama-server')]);
});

test('llama-server fails what its baseline lists, and nothing else', () => {
  expect(run.code, run.stdout).toBe(0);
  expect(run.results.target).toMatchObject({ claims: DIALECTS, version: expect.stringContaining('3c585b3') });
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
