import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCorpus, selectCases } from '../harness/corpus/load-corpus.ts';
import { idOn, RULE_SUMMARIES } from '../harness/judge/rule-catalogue.ts';
import { FAULTS } from '../harness/reference/faults/faults.ts';
import { findBugs } from '../harness/results/bugs/bugs.ts';
import { runCorpus } from '../harness/run/replay/replay.ts';
import { packagePath } from '../harness/support/package.ts';
import { API_NAMES } from '../harness/wire/apis.ts';
import { callproof, scratch } from './callproof.fixture.ts';
import { ALL_FAULT_CASES, casesOf } from './fault-cases.fixture.ts';

const GENERATED = '<!-- The rest is generated. To update: npx vitest run suites/faults -t docs -u -->\n';

const corpus = loadCorpus();
const run = (api, only, fault = undefined) =>
  runCorpus({ corpus, cases: selectCases(corpus, { only }), target: {}, api, seed: 1, fault });
const rulesIn = ({ cases }) => [
  ...new Set(cases.flatMap(({ findings }) => findings.map(({ rule }) => rule))),
];

test('every rule has a fault of its own name', () => {
  expect(RULE_SUMMARIES).not.toEqual([]);
  const without = RULE_SUMMARIES.map(({ id }) => id).filter((id) => FAULTS.get(id)?.rule !== id);
  // A scripted backend is given no rendered prompt, so that rule's own test plants its faults.
  expect(without).toEqual(['prompt/template']);
});

test.each([...FAULTS].flatMap(([name, { rule, apis }]) => apis.map((api) => [name, api, idOn(api, rule)])))(
  'the fault %s on %s is caught under %s, as one bug',
  async (name, api, rule) => {
    const results = await run(api, casesOf(name), name);
    expect(results.problems).toEqual([]);
    expect(rulesIn(results)).toContain(rule);
    expect(findBugs(results).map(({ title }) => title)).toHaveLength(1);
  },
);

test.each(API_NAMES)('without a fault, those same cases have no finding on %s', async (api) => {
  const results = await run(api, ALL_FAULT_CASES);
  expect([results.status, rulesIn(results)]).toEqual(['passed', []]);
});

test.each(API_NAMES)('a target that refuses a tool result fails on %s', async (api) => {
  const { status, cases } = await run(api, ['hermes/tool-round-trip'], 'results-refused');
  expect([status, cases[0].verdict]).toEqual(['failed', 'fail']);
});

test('the tables in docs/faults.md are up to date', async () => {
  const path = packagePath('docs/faults.md');
  const [introduction] = readFileSync(path, 'utf8').split(GENERATED);
  const rows = [...FAULTS].map(([name, { rule, summary, apis }]) => ({
    shipped: !name.startsWith(rule),
    cells: [`\`${name}\``, summary, apis.join(', ')],
    rule,
  }));
  const table = (title, headings, lines) =>
    `## ${title}\n\n${[headings, headings.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |\n`).join('')}`;
  const headings = ['Fault', 'What goes wrong', 'APIs'];
  const shipped = rows.filter(({ shipped }) => shipped).map(({ cells, rule }) => [...cells, `\`${rule}\``]);
  const named = rows.filter(({ shipped }) => !shipped).map(({ cells }) => cells);
  const tables = [
    table('Bugs that servers have shipped', [...headings, 'Caught under'], shipped),
    table(
      'Faults named for a rule',
      headings,
      named.sort(([a], [b]) => (a < b ? -1 : 1)),
    ),
  ];
  await expect([introduction + GENERATED, ...tables].join('\n')).toMatchFileSnapshot(path);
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
