import { isAboutMeaning } from '../../results/summary.ts';
import { groupBy } from '../../support/group-by.ts';
import { type CaseRow, type Comparison, meaningOf, outcomeOf, wasJudged } from './comparison.ts';
import type { Entry } from './digest.ts';
import {
  type Cell,
  caseCell,
  dialectCell,
  NOT_JUDGED,
  NOT_RUN,
  ruleCell,
  rulesOf,
  topicCell,
} from './matrix-cells.ts';

export interface MatrixRow {
  name: string;
  cells: Cell[];
  /** The cells do not all say the same. */
  differs: boolean;
  /** In a replay, runs that judged the same case disagree. Live, a test says that chance does not explain it. */
  real: boolean;
}

export type Matrices = Record<'groups' | 'rules' | 'cases', MatrixRow[]>;

export function matricesOf({ rows, columns, differences }: Comparison): Matrices {
  const tested = new Set(differences.map(({ key }) => key));
  // An adapter has no wire, so it neither keeps nor breaks the rules about it.
  const hasWire = columns.map(({ run }) => run.live !== undefined || run.summary.wire.judged > 0);
  const disagree = (row: CaseRow, of: (entry: Entry) => unknown, needsWire: boolean): boolean =>
    !row.isLive &&
    varies(
      row.cells
        .filter((_, place) => !needsWire || hasWire[place])
        .filter(wasJudged)
        .map(of),
    );
  const disputed = new Set(
    rows.filter((row) => disagree(row, meaningOf, false) || disagree(row, ({ failed }) => failed, true)),
  );
  const matrixRow = (kind: string, name: string, cells: Cell[], isDisputed: boolean): MatrixRow => {
    const real = isDisputed || tested.has(`${kind} ${name}`);
    const said = cells
      .filter((cell) => cell !== NOT_RUN)
      .map(({ standing, text, asides }) => [standing, text, asides]);
    return { name, cells, real, differs: real || varies(said) };
  };
  // Where the runs disagree comes first, to be a cell's example.
  const entriesOf = (within: readonly CaseRow[]): Entry[][] => {
    const sorted = within.toSorted((a, b) => Number(disputed.has(b)) - Number(disputed.has(a)));
    return columns.map((_, place) =>
      sorted.flatMap(({ id, cells: { [place]: entry } }) => (entry ? { ...entry, id } : [])),
    );
  };

  const everything = entriesOf(rows);
  const examples = new Map(
    everything
      .flat()
      .reverse()
      .flatMap((entry) => rulesOf(entry).map((rule) => [rule, entry.id])),
  );
  return {
    groups: groupBy(rows, ({ group }) => group).map((group) => {
      const cellOf = group[0].isLive ? topicCell : dialectCell;
      const cells = entriesOf(group).map((entries) => (entries.length > 0 ? cellOf(entries) : NOT_RUN));
      return matrixRow(
        'group',
        group[0].group,
        cells,
        group.some((row) => disputed.has(row)),
      );
    }),
    rules: [...examples.keys()].sort().map((rule) => {
      const needsWire = !isAboutMeaning(rule);
      const cells = everything.map((entries, place) => ({
        example: examples.get(rule),
        ...(needsWire && !hasWire[place] ? NOT_JUDGED : ruleCell(entries, rule)),
      }));
      const breaks = (entry: Entry): boolean => rulesOf(entry).includes(rule);
      return matrixRow(
        'rule',
        rule,
        cells,
        rows.some((row) => disagree(row, breaks, needsWire)),
      );
    }),
    cases: rows.map((row) => {
      const cells = row.cells.map((entry) => (entry ? caseCell(entry) : NOT_RUN));
      const shown = matrixRow('case', row.id, cells, disputed.has(row));
      const outcomes = row.cells.flatMap((entry) => (entry ? outcomeOf(entry) : []));
      return row.isLive ? shown : { ...shown, differs: shown.real || varies(outcomes) };
    }),
  };
}

function varies(values: unknown[]): boolean {
  return new Set(values.map((value) => JSON.stringify(value))).size > 1;
}
