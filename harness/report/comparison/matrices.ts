import { rulesFor } from '../../judge/rule-catalogue.ts';
import { apisOf } from '../../results/several-apis.ts';
import { isAboutMeaning } from '../../results/summary.ts';
import { groupBy } from '../../support/group-by.ts';
import { API_NAMES, type ApiName } from '../../wire/apis.ts';
import {
  type CaseRow,
  type Column,
  type Comparison,
  entriesOf,
  hasSay,
  hasWire,
  isAboutPrompt,
  meaningOf,
  outcomeOf,
  parses,
  sharedRows,
  wasJudged,
} from './comparison.ts';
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

export function matricesOf(comparison: Comparison): Matrices {
  const { rows, columns, differences } = comparison;
  const tested = new Set(differences.map(({ key }) => key));
  const matrixRow = (kind: string, name: string, cells: Cell[], isDisputed: boolean): MatrixRow => {
    const real = isDisputed || tested.has(`${kind} ${name}`);
    const said = cells.filter((cell) => cell !== NOT_RUN).map(({ standing, text }) => [standing, text]);
    return { name, cells, real, differs: real || varies(said) };
  };
  const disputed = new Set<CaseRow>();
  const groups = groupBy(rows, ({ group }) => group).map((group) => {
    const own = columns.map((_, place) => entriesOf(group, place));
    const parsing = columns.map((column, place) => parses(column, own[place] ?? []));
    const scored = [...own.keys()].filter((place) => parsing[place] && own[place]?.some(wasJudged));
    const shared = new Set(sharedRows(group, scored).map(({ id }) => id));
    // To relay what one never set out to parse is no disagreement.
    const meaning = (entry: Entry, place: number): unknown =>
      parsing[place] || meaningOf(entry) !== 'relayed' ? meaningOf(entry) : undefined;
    const inMeaning = group.filter((row) => disagree(row, meaning));
    for (const row of inMeaning) disputed.add(row);
    const cells = own.map((entries, place) => {
      if (entries.length === 0) return NOT_RUN;
      return group[0].isLive ? topicCell(entries) : dialectCell(entries, parsing[place] ? shared : undefined);
    });
    return matrixRow('group', group[0].group, cells, inMeaning.length > 0);
  });

  const broken = rows.flatMap((row) =>
    [...new Set(row.cells.flatMap((entry) => (entry ? rulesOf(entry) : [])))].map((rule) => ({ rule, row })),
  );
  const rules = groupBy(broken, ({ rule }) => rule).map((alike) => {
    const [{ rule }] = alike;
    const telling = alike.map(({ row }) => row);
    const applies = columns.map((column) => canBreak(column, rule));
    const breaks = (listed: (entry: Entry) => string[] | undefined): CaseRow[] =>
      telling.filter((row) =>
        disagree(row, (entry, place) =>
          applies[place] && (hasSay(entry, rule) || rulesOf(entry).includes(rule))
            ? (listed(entry)?.includes(rule) ?? false)
            : undefined,
        ),
      );
    if (!isAboutMeaning(rule) || isAboutPrompt(rule))
      for (const row of breaks(({ failed }) => failed)) disputed.add(row);
    const cells = applies.map((can, place) => (can ? ruleCell(entriesOf(telling, place), rule) : NOT_JUDGED));
    return matrixRow('rule', rule, cells, breaks(rulesOf).length > 0);
  });

  const cases = rows.map((row) => {
    const cells = row.cells.map((entry) => (entry ? caseCell(entry) : NOT_RUN));
    const shown = matrixRow('case', row.id, cells, disputed.has(row));
    const outcomes = row.cells.flatMap((entry) => (entry ? outcomeOf(entry) : []));
    return row.isLive ? shown : { ...shown, differs: shown.real || varies(outcomes) };
  });
  return { groups, rules: rules.sort((a, b) => (a.name < b.name ? -1 : 1)), cases };
}

/** `of` gives undefined for an entry that has no say. */
function disagree({ isLive, cells }: CaseRow, of: (entry: Entry, place: number) => unknown): boolean {
  const said = cells.map((entry, place) => (wasJudged(entry) ? of(entry, place) : undefined));
  return !isLive && varies(said.filter((value) => value !== undefined));
}

/** A rule of another API, or of the wire where there is none, is not kept but never applied. */
function canBreak(column: Column, rule: string): boolean {
  if (isAboutMeaning(rule) || Object.hasOwn(column.run.rules, rule)) return true;
  const isOn = (api: ApiName): boolean => rulesFor(api).some(({ id }) => id === rule);
  return hasWire(column) && (apisOf(column.run).some(isOn) || !API_NAMES.some(isOn));
}

function varies(values: unknown[]): boolean {
  return new Set(values.map((value) => JSON.stringify(value))).size > 1;
}
