import { randomBytes } from 'node:crypto';
import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/support/package.ts';
import { callproof, scratch } from '../callproof.fixture.ts';
import { readResults } from '../gateway.fixture.ts';

const PROGRAMS = ['.real/litellm/bin', '.real/opencodex/node_modules/.bin'].map(packagePath);
const env = {
  PATH: [...PROGRAMS, process.env.PATH].join(delimiter),
  LITELLM_MASTER_KEY: `sk-${randomBytes(32).toString('hex')}`,
};

async function run(target, flags) {
  const out = scratch();
  const args = ['run', '--target', packagePath(`suites/real/targets/${target}.yaml`), '--out', out, ...flags];
  const { code, stdout, stderr } = await callproof(args, { env });
  expect(stderr).toBe('');
  const { cases } = readResults(out);
  const caseOf = (id) => cases.find((result) => result.id === id);
  const found = (id, mode) => [
    ...new Set(caseOf(id).findings.flatMap((finding) => (finding.mode === mode ? finding.rule : []))),
  ];
  return { code, stdout, caseOf, found };
}

const against = (baseline) => ['--baseline', packagePath(`suites/real/baselines/${baseline}.yaml`)];

test('LiteLLM fails what its baseline lists, and nothing else', async () => {
  const { code, stdout, found } = await run('litellm', ['--dialect', 'hermes', ...against('litellm')]);
  expect(code, stdout).toBe(0);
  expect(found('hermes/reasoning', 'streamed')).toContain('stream/matches-non-stream');
  expect(found('hermes/two-choices', 'streamed')).toContain('finish/present');
});

test('opencodex on Chat Completions relays bad call ids', async () => {
  const { code, stdout, found } = await run('opencodex', [
    '--dialect',
    'hermes',
    'mimo',
    ...against('opencodex-chat'),
  ]);
  expect(code, stdout).toBe(0);
  expect(found('hermes/missing-id', 'buffered')).toEqual(['tool-call/id-present']);
  expect(found('hermes/duplicate-ids', 'buffered')).toEqual(['tool-call/id-unique']);
});

test('opencodex on Responses fails a turn over bad call ids, and reports a cut one', async () => {
  const flags = ['--api', 'responses', '--dialect', 'hermes', 'mimo', ...against('opencodex-responses')];
  const { code, stdout, found, caseOf } = await run('opencodex', flags);
  expect(code, stdout).toBe(0);
  expect(found('hermes/missing-id', 'buffered')).toContain('expect/error');
  expect(found('hermes/missing-id', 'streamed')).not.toContain('expect/error');
  expect(found('hermes/duplicate-ids', 'buffered')).toEqual(['responses/call-id-unique']);
  expect(found('hermes/duplicate-ids', 'streamed')).toContain('expect/error');
  expect(caseOf('hermes/max-completion-tokens').verdict).toBe('pass');
});

test.each(['chat', 'responses'])(
  'opencodex leaves MiMo blocks and doubled input as they are on %s',
  async (api) => {
    const flags = ['--api', api, '--claim', 'healing', '--only', 'mimo/bare-block', 'mimo/doubled-input'];
    const { code, found } = await run('opencodex', flags);
    expect(code).toBe(1);
    for (const id of ['mimo/bare-block', 'mimo/doubled-input']) {
      expect(found(id, 'streamed')).toEqual(
        expect.arrayContaining(['expect/content', 'content/no-markup-leak']),
      );
    }
  },
);
