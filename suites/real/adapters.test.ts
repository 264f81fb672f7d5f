import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/support/package.ts';
import { callproof, scratch } from '../callproof.fixture.ts';
import { readResults } from '../gateway.fixture.ts';

async function run(target, env, flags = []) {
  const out = scratch();
  const args = ['run', '--target', target, '--out', out, ...flags];
  const { code, stdout, stderr } = await callproof(args, { env: { ...env, HOME: out } });
  expect(code, stdout + stderr).toBe(0);
  const { cases, summary } = readResults(out);
  return { summary, caseOf: (id) => cases.find((result) => result.id === id) };
}

const against = (baseline) => ['--baseline', packagePath(`suites/real/baselines/${baseline}.yaml`)];

test('@ai-sdk-tool/parser fails what its baseline lists, and nothing else', async () => {
  const env = { NODE_PATH: packagePath('.real/ai-sdk-tool-parser/node_modules') };
  const { caseOf, summary } = await run('ai-sdk-tool-parser', env, against('ai-sdk-tool-parser'));
  expect(caseOf('hermes/closing-tag-in-value').verdict).toBe('pass');
  expect(caseOf('qwen3-xml/whitespace-in-value').verdict).toBe('fail');
  expect(caseOf('hermes/reasoning').verdict).toBe('skip');
  expect(summary.wire.judged).toBe(0);
});

test('mlx-lm fails what its baseline lists, and nothing else', async () => {
  const env = { PATH: [packagePath('.real/mlx-lm-parsers/bin'), process.env.PATH].join(delimiter) };
  const { caseOf } = await run('mlx-lm-parsers', env, against('mlx-lm-parsers'));
  // Only one of its parsers reads an integer through a float, so the protocol rounds nothing.
  expect(caseOf('hermes/big-integer').verdict).toBe('pass');
  expect(caseOf('qwen3-xml/big-integer').verdict).toBe('fail');
  expect(caseOf('hermes/open-reasoning').verdict).toBe('pass');
  expect(caseOf('hermes/trailing-angle-bracket').verdict).toBe('fail');
});

test("the openai package's runTools passes every script", async () => {
  const { caseOf, summary } = await run('openai-run-tools', {}, ['--dialect', 'hermes']);
  expect(caseOf('hermes/backend-several-rounds').verdict).toBe('pass');
  expect(summary).toMatchObject({ fail: 0, warn: 0 });
});
