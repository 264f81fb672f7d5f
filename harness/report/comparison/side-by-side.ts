import { isAboutMeaning, liveRates } from '../../results/summary.ts';
import { comparisonRows } from '../html/comparison-rows.ts';
import { lossView } from '../html/loss-view.ts';
import { visibleSpans } from '../html/spans.ts';
import { rateView } from '../live/live-overview.ts';
import { modelNotesOf } from '../live/live-wording.ts';
import type { Standing } from '../standing.ts';
import { type CaseRow, type Comparison, meaningOf } from './comparison.ts';
import { differenceText } from './conclusions.ts';
import type { Entry } from './digest.ts';
import type { MatrixRow } from './matrices.ts';
import { rulesOf } from './matrix-cells.ts';

const NOTES_SHOWN = 2;
// Compact results once kept the outputs of only some failures.
const LEFT_OUT: Partial<Record<Standing, string>> = {
  pass: 'Its answer met the expectation.',
  relayed: 'It returned the text untouched, or a clear error.',
  fail: 'These older compact results do not keep its answer.',
};

/** What `compare-case.hbs` shows when a case is opened: each run's output next to the others'. */
export function sideBySide(row: CaseRow, { cells }: MatrixRow, { columns, differences }: Comparison): object {
  const details = row.cells.flatMap((entry) => entry?.detail ?? []);
  const { input, expected } =
    details.find(({ findings }) => findings.some(({ rule }) => isAboutMeaning(rule))) ?? details[0] ?? {};
  const sides = row.cells.map((entry, place) => ({
    label: columns[place]?.label,
    cell: cells[place],
    entry,
    ...(entry && sideOf(entry)),
  }));
  // A run with nothing to show gets a line, which leaves the room to those that have.
  const hasOutput = ({ entry }: { entry?: Entry }): boolean =>
    Boolean(entry?.trials?.length || entry?.detail?.turns.length || entry?.detail?.findings.length);
  return {
    inputHeading: row.isLive ? 'What was asked' : 'What the model wrote',
    input: input && visibleSpans(input),
    differences: differences
      .filter(({ key }) => key === `case ${row.id}`)
      .map((found) => differenceText(found, columns)),
    expected:
      expected &&
      comparisonRows(expected, undefined, []).map(({ label, expected: actual }) => ({ label, actual })),
    sides: sides.filter(hasOutput),
    others: sides.filter((side) => !hasOutput(side)),
  };
}

function sideOf(entry: Entry): object {
  const { detail, trials, reason } = entry;
  const rates = trials && liveRates(trials);
  const missed = detail?.findings.map(({ rule }) => rule) ?? [];
  const findings = detail?.findings.filter(({ rule }) => !entry.setAside?.includes(rule));
  const unexplained = [...new Set(rulesOf(entry))].filter(
    (rule) => !findings?.some((one) => one.rule === rule),
  );
  return {
    reason,
    server: rates?.server.judged ? rateView(rates.server) : undefined,
    model: rates?.model.judged ? rateView(rates.model) : undefined,
    modelNotes: rates && modelNotesOf({ ...rates, trials }).slice(0, NOTES_SHOWN),
    findings: findings?.map((finding) => ({
      ...finding,
      loss: lossView(finding),
      kind: finding.severity === 'error' ? 'fail' : 'warn',
    })),
    otherRules: unexplained.join(', '),
    variant: detail?.variant,
    turns: detail?.turns.map((turn, _, turns) => ({
      rows: comparisonRows(turns.length === 1 ? detail.expected : undefined, turn, missed).filter(
        ({ actual, differs }) => actual.length > 0 || differs,
      ),
    })),
    leftOut: !detail && !reason && LEFT_OUT[meaningOf(entry)],
  };
}
