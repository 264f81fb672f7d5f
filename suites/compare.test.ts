import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compactResults } from '../harness/report/comparison/compact-results.ts';
import { compareRuns } from '../harness/report/comparison/compare-runs.ts';
import { matricesOf } from '../harness/report/comparison/matrices.ts';
import { readRun } from '../harness/report/comparison/read-run.ts';
import { liveRun, named, scenario } from '../harness/report/comparison/runs.fixture.ts';
import { failingCase, passingCase, unjudgedCase } from '../harness/report/results.fixture.ts';
import { callproof, scratch } from './callproof.fixture.ts';

const good = named('proxy', [passingCase('hermes/a'), passingCase('hermes/b')]);
const bad = named('proxy', [passingCase('hermes/a'), failingCase('hermes/b')]);
const files = () =>
  scratch({
    'good/results.json': JSON.stringify(good),
    'bad.json': compactResults(bad),
    'other.json': JSON.stringify(named('other', [passingCase('mimo/c')])),
  });

test('it writes the page and the summary from a report folder and compact results, and exits with 0', async () => {
  const cwd = files();
  const { code, stdout } = await callproof(['compare', 'good', 'bad.json'], { cwd });
  expect([code, stdout]).toEqual([0, expect.stringContaining('hermes/b: now fails expect/content')]);
  const read = (name) => readFileSync(join(cwd, 'callproof-comparison', name), 'utf8');
  expect(read('comparison.md')).toContain('| hermes | ✓ 0 of 2 wrong | ✕ 1 of 2 wrong | yes |');
  expect(read('comparison.html')).toContain('Checking.&lt;/tool_call&gt;');
});

test.each([
  [['good', 'bad.json', '--fail-on-regression'], 1, '1 regression'],
  [['bad.json', 'good', '--fail-on-regression'], 0, '1 fix'],
  [['good', 'other.json'], 2, 'nothing to compare'],
  [['good'], 2, 'at least two runs'],
])('compare %j exits with %i', async (args, code, message) => {
  const run = await callproof(['compare', ...args], { cwd: files() });
  expect([run.code, run.stdout + run.stderr]).toEqual([code, expect.stringContaining(message)]);
});

test.each([
  ['{', 'it is not JSON'],
  ['{"version": 1}', "must have required property 'callproof'"],
  ['{"version": 2}', 'needs a newer callproof'],
  [
    JSON.stringify(named('x', [{ ...passingCase('a/1'), verdict: 'fine' }])),
    'cases.0.verdict must be one of',
  ],
  [JSON.stringify(named('x', [passingCase('a/1'), passingCase('a/1')])), 'the case a/1 twice'],
  [compactResults(bad).replace('"ids":[', '"ids":[7,'), 'groups.0.ids.0 must be string'],
])('bad input %# is refused, naming the file', (content, message) => {
  const path = join(scratch({ 'run.json': content }), 'run.json');
  expect(() => readRun(path)).toThrow(`${path}: `);
  expect(() => readRun(path)).toThrow(message);
});

const manyCases = Array.from({ length: 1500 }, (_, index) => {
  const id = `dialect-${index % 29}/a-name-of-usual-length-${index}`;
  if (index % 3 === 0) return failingCase(id, { rule: `expect/rule-${index % 7}` });
  return index % 10 === 0
    ? unjudgedCase(id, 'skip', 'The target does not parse it.')
    : passingCase(id, { relayed: index % 4 === 0 });
});

test.each([
  ['a replay of 1,500 cases', named('x', manyCases)],
  ['a live run', liveRun('x', [scenario('live/t/a', 'ppfs'), scenario('live/t/b', 'ss')])],
])('%s is compacted to under 200 KB, and compares as before', (_, results) => {
  const compact = compactResults(results);
  expect(Buffer.byteLength(compact)).toBeLessThan(200_000);
  const folder = scratch({ 'full.json': JSON.stringify(results), 'compact.json': compact });
  const comparison = compareRuns(
    ['full.json', 'compact.json'].map((path) => ({ path, ...readRun(join(folder, path)) })),
  );
  expect(comparison.warnings).toEqual([]);
  expect(
    Object.values(matricesOf(comparison))
      .flat()
      .filter(({ differs }) => differs),
  ).toEqual([]);
  const shown = comparison.columns[1].entries.flatMap(
    ({ detail }) => detail?.findings.map(({ rule }) => rule) ?? [],
  );
  expect(new Set(shown)).toEqual(
    new Set(results.cases.flatMap(({ findings }) => findings.map(({ rule }) => rule))),
  );
});
