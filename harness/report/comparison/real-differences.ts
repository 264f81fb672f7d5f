import { isJudged } from '../../judge/finding.ts';
import type { Score, Trial } from '../../results/format.ts';
import { groupBy } from '../../support/group-by.ts';
import type { CaseRow, Difference } from './comparison.ts';
import { exactTest, type Stratum } from './exact-test.ts';

// Half goes to the overall rates and half to all the rows, so that many rows do not blunt the headline.
const ALPHA = 0.05;
const MODES = ['buffered', 'streamed'] as const;

/** Whether a trial was good, or undefined if it does not tell. */
type Measure = (trial: Trial) => boolean | undefined;

export const serverKept: Measure = ({ verdict, failed }) => (isJudged(verdict) ? !failed : undefined);
export const modelDid: Measure = (trial) => trial.modelDid;
const keptRule =
  (rule: string): Measure =>
  ({ verdict, failed = [], warned = [] }) =>
    isJudged(verdict) ? ![...failed, ...warned].includes(rule) : undefined;

export function scoreOf(trials: readonly Trial[], measure: Measure): Score {
  const outcomes = trials.flatMap((trial) => measure(trial) ?? []);
  return { passed: outcomes.filter(Boolean).length, judged: outcomes.length };
}

/** Tests every live rate between every two runs, and returns the differences that chance does not explain. */
export function realDifferences(allRows: readonly CaseRow[], columnCount: number): Difference[] {
  const rows = allRows.filter(({ isLive }) => isLive);
  const places = [...Array(columnCount).keys()];
  const pairs = places.flatMap((a) => places.slice(a + 1).map((b) => [a, b] as const));
  const test = (
    key: string,
    about: Difference['about'],
    within: readonly CaseRow[],
    measure: Measure,
  ): Difference[] =>
    pairs.flatMap(([a, b]) => {
      const strata = within.flatMap(({ cells }) =>
        MODES.map((mode): Stratum => {
          const score = (place: number): Score =>
            scoreOf(cells[place]?.trials?.filter((trial) => trial.mode === mode) ?? [], measure);
          return [score(a), score(b)];
        }),
      );
      const p = exactTest(strata);
      if (p === undefined) return [];
      return [
        { key, about, p, ...(leadOfFirst(strata) > 0 ? { better: a, worse: b } : { better: b, worse: a }) },
      ];
    });

  const rules = new Set(
    rows.flatMap(({ cells }) => cells.flatMap((cell) => [...(cell?.failed ?? []), ...(cell?.warned ?? [])])),
  );
  const overall = [...test('run', 'server', rows, serverKept), ...test('run', 'model', rows, modelDid)];
  const particular = [
    ...rows.flatMap((row) => [
      ...test(`case ${row.id}`, 'server', [row], serverKept),
      ...test(`case ${row.id}`, 'model', [row], modelDid),
    ]),
    ...groupBy(rows, ({ group }) => group).flatMap((group) =>
      test(`group ${group[0].group}`, 'server', group, serverKept),
    ),
    ...[...rules].flatMap((rule) => test(`rule ${rule}`, 'server', rows, keptRule(rule))),
  ];
  return [...holm(overall, ALPHA / 2), ...holm(particular, ALPHA / 2)];
}

/** The first run's passes, less those it would have if the runs were alike. */
function leadOfFirst(strata: readonly Stratum[]): number {
  return strata.reduce(
    (lead, [a, b]) => lead + a.passed - (a.judged * (a.passed + b.passed)) / (a.judged + b.judged || 1),
    0,
  );
}

/** The tests that Holm's method rejects, so that the chance of any false claim among them is at most `alpha`. */
export function holm<Test extends { p: number }>(tests: readonly Test[], alpha: number): Test[] {
  const sorted = tests.toSorted((a, b) => a.p - b.p);
  const firstKept = sorted.findIndex(({ p }, rank) => p > alpha / (sorted.length - rank));
  return firstKept < 0 ? sorted : sorted.slice(0, firstKept);
}
