import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCorpus, selectCases } from '../harness/corpus/load-corpus.ts';
import { idOn, RULE_SUMMARIES } from '../harness/judge/rule-catalogue.ts';
import { FAULTS } from '../harness/reference/faults/faults.ts';
import { runCorpus } from '../harness/run/replay/replay.ts';
import { packagePath } from '../harness/support/package.ts';
import { API_NAMES } from '../harness/wire/apis.ts';
import { callproof, scratch } from './callproof.fixture.ts';

const USUAL_CASES = ['hermes/prose-only', 'hermes/parallel-calls'];

/** For the faults that show only in a certain situation. */
const CASES = {
  'sse/utf8': 'hermes/unicode-in-value',
  'choice/n-honoured': 'hermes/two-choices',
  'finish/length': 'hermes/max-tokens',
  'limit/token-cap': 'hermes/max-tokens',
  'stop/honoured': 'hermes/stop-across-tokens',
  'format/json': 'hermes/json-object',
  'reasoning/separate': 'hermes/reasoning',
  'tool-call/arguments-empty-object': 'hermes/no-arguments',
  'tool-call/strict-schema': 'hermes/backend-strict-schema',
  'custom-tool/call-shape': 'hermes/freeform-call',
  'custom-tool/stream-shape': 'hermes/freeform-call',
  'tool-choice/none': 'hermes/tool-choice-none',
  'tool-choice/required': 'hermes/tool-choice-required',
  'tool-choice/named': 'hermes/tool-choice-named-other',
  'tool-choice/allowed-tools': 'hermes/allowed-tools-other',
  'tool-choice/parallel-false': 'hermes/parallel-calls-off',
  'request/accepted': 'hermes/schema-keywords-accepted',
  'request/tool-round-trip': 'hermes/tool-round-trip',
  'request/own-output-accepted': 'hermes/backend-reasoning-then-call',
  'request/roles-and-parts': 'hermes/developer-role',
  'error/http-status': 'hermes/error-before-text',
  'error/body-shape': 'hermes/error-before-text',
  'error/mid-stream': 'hermes/error-in-prose',
  'responses/custom-call': 'hermes/freeform-call',
  'responses/incomplete': 'hermes/max-completion-tokens',
  'responses/error-then-failed': 'hermes/error-in-prose',
  'responses/tool-choice': 'hermes/tool-choice-none',
  'responses/round-trip': 'hermes/tool-round-trip',
  'messages/thinking-signature': 'hermes/reasoning',
  'messages/stop-max-tokens': 'hermes/max-tokens',
  'messages/stop-sequence': 'hermes/stop-across-tokens',
  'messages/tool-choice': 'hermes/tool-choice-none',
  'messages/error-shape': 'hermes/error-before-text',
  'results-refused': 'hermes/tool-round-trip',
  'tools-dropped': 'hermes/tools-reach-model',
  'tools-dropped-when-streaming': 'hermes/tools-reach-model',
  'thought-leak': 'gemma4/reasoning-channel',
  'snapshot-tail-leak': 'hermes/shrinking-*snapshot',
  'call-after-cancel': 'hermes/cancel-in-call',
  'bare-block-as-text': 'mimo/bare-block',
  'doubled-input': 'mimo/doubled-input',
};

const corpus = loadCorpus();
const run = (api, only, fault = undefined) =>
  runCorpus({ corpus, cases: selectCases(corpus, { only }), target: {}, api, seed: 1, fault });
const rulesIn = ({ cases }) => [
  ...new Set(cases.flatMap(({ findings }) => findings.map(({ rule }) => rule))),
];

test('every rule has a fault of its own name', () => {
  expect(RULE_SUMMARIES).not.toEqual([]);
  expect(RULE_SUMMARIES.filter(({ id }) => FAULTS.get(id)?.rule !== id)).toEqual([]);
});

test.each([...FAULTS].flatMap(([name, { rule, apis }]) => apis.map((api) => [name, api, idOn(api, rule)])))(
  'the fault %s on %s is caught under %s',
  async (name, api, rule) => {
    const results = await run(api, [CASES[name] ?? USUAL_CASES].flat(), name);
    expect(results.problems).toEqual([]);
    expect(rulesIn(results)).toContain(rule);
  },
);

test.each(API_NAMES)('without a fault, those same cases have no finding on %s', async (api) => {
  const results = await run(api, [...USUAL_CASES, ...Object.values(CASES)]);
  expect([results.status, rulesIn(results)]).toEqual(['passed', []]);
});

test.each(API_NAMES)('a target that refuses a tool result fails on %s', async (api) => {
  const { status, cases } = await run(api, ['hermes/tool-round-trip'], 'results-refused');
  expect([status, cases[0].verdict]).toEqual(['failed', 'fail']);
});

test('the manual lists every fault', () => {
  const page = readFileSync(packagePath('docs/faults.md'), 'utf8');
  expect([...FAULTS].filter(([name, { summary }]) => !page.includes(`| \`${name}\` | ${summary} |`))).toEqual(
    [],
  );
});

test('run --fault fails and names the rule', async () => {
  const args = [
    'run',
    '--fault',
    'no-call-ids',
    '--only',
    'hermes/single-call',
    '--out',
    join(scratch(), 'out'),
  ];
  expect(await callproof(args)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('tool-call/id-present'),
  });
});

test('run --fault on the wrong API says which to use', async () => {
  const args = [
    'run',
    '--fault',
    'responses/item-done',
    '--only',
    'hermes/single-call',
    '--out',
    join(scratch(), 'out'),
  ];
  const { code, stdout, stderr } = await callproof(args);
  expect(code).toBe(2);
  expect(stdout + stderr).toContain('--api responses');
});
