import { beforeAll, expect, test } from 'vitest';
import { against, followReproduction, runPreset } from './puppet-target.fixture.ts';

const DIALECTS = ['gemma4', 'hermes', 'qwen3-xml'];

let run;
beforeAll(async () => {
  run = await runPreset('ollama', ['--dialect', ...DIALECTS, ...against('ollama')]);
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
