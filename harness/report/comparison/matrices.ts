import type { Trial } from '../../run/live-results.ts';
import { groupBy } from '../group-by.ts';
import type { Standing } from '../standing.ts';
import { counted } from '../wording.ts';
import type { CaseRow, Comparison } from './comparison.ts';
import type { Entry } from './digest.ts';
import { outcomeOf, wasJudged } from './outcome-of.ts';
import { modelDid, scoreOf, serverKept } from './real-differences.ts';

export interface Cell {
  /** Absent where a sign would claim too much. */
  standing?: Standing;
  text: string;
  aside?: string;
  /** The case that best shows what the cell says. */
  example?: string;
}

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
  const varies = (values: unknown[]): boolean =>
    new Set(values.map((value) => JSON.stringify(value))).size > 1;
  const disagree = (row: CaseRow, of: (entry: Entry) => unknown): boolean =>
    !row.isLive && varies(row.cells.filter(wasJudged).map(of));
  const verdictOf = (entry: Entry): unknown => [outcomeOf(entry), entry.failed];
  const matrixRow = (key: string, name: string, cells: Cell[], isReal: boolean): MatrixRow => {
    const real = isReal || tested.has(key);
    const present = cells.filter(({ text }) => text !== ABSENT.text);
    return {
      name,
      cells,
      real,
      differs: real || varies(present.map(({ standing, text, aside }) => [standing, text, aside])),
    };
  };
  const cellsOf = (within: CaseRow[], cellOf: (entries: Entry[]) => Cell): Cell[] =>
    columns.map((_, place) => {
      // Where the runs disagree comes first, to be the example.
      const own = within.filter(({ cells }) => cells[place]);
      const sorted = own.toSorted((a, b) => Number(disagree(b, verdictOf)) - Number(disagree(a, verdictOf)));
      return own.length === 0
        ? ABSENT
        : cellOf(sorted.map((row) => ({ ...(row.cells[place] as Entry), id: row.id })));
    });

  const rules = [
    ...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell) => (cell ? rulesOf(cell) : [])))),
  ].sort();
  return {
    groups: groupBy(rows, ({ group }) => group).map((group) => {
      const name = group[0].group;
      return matrixRow(
        `group ${name}`,
        name,
        cellsOf(group, groupCell),
        group.some((row) => disagree(row, verdictOf)),
      );
    }),
    rules: rules.map((rule) => {
      const breaks = (entry: Entry): boolean => rulesOf(entry).includes(rule);
      const example = rows.find(({ cells }) => cells.some((cell) => cell && breaks(cell)))?.id;
      const cells = cellsOf([...rows], (entries) => ({ example, ...ruleCell(entries, rule) }));
      return matrixRow(
        `rule ${rule}`,
        rule,
        cells,
        rows.some((row) => disagree(row, breaks)),
      );
    }),
    cases: rows.map((row) => {
      const cells = row.cells.map((entry) => (entry ? caseCell(entry) : ABSENT));
      const shown = matrixRow(`case ${row.id}`, row.id, cells, disagree(row, verdictOf));
      return row.isLive
        ? shown
        : {
            ...shown,
            differs: shown.real || varies(row.cells.flatMap((entry) => (entry ? outcomeOf(entry) : []))),
          };
    }),
  };
}

export function rulesOf({ failed = [], warned = [] }: Entry | Trial): string[] {
  return [...failed, ...warned];
}

const ABSENT: Cell = { text: 'not run' };

function caseCell(entry: Entry): Cell {
  const outcome = outcomeOf(entry);
  const standing = outcome === 'pass' ? entry.verdict : outcome;
  if (!entry.trials) return { standing, text: standing };
  const [server, model] = [scoreOf(entry.trials, serverKept), scoreOf(entry.trials, modelDid)];
  const text = server.judged > 0 ? `${server.passed}/${server.judged}` : standing;
  return { standing, text, aside: model.judged > 0 ? `model ${model.passed}/${model.judged}` : undefined };
}

function groupCell(entries: Entry[]): Cell {
  const trials = entries.flatMap((entry) => entry.trials ?? []);
  const count = (outcome: Standing): number => entries.filter((entry) => outcomeOf(entry) === outcome).length;
  const isLive = entries.some((entry) => entry.trials);
  const { passed, judged } = isLive
    ? scoreOf(trials, serverKept)
    : { passed: count('pass'), judged: count('pass') + count('fail') };
  const relayed = count('relayed');
  const unjudged = isLive ? trials.length - judged : count('skip') + count('error');
  const asides = [
    ...(relayed > 0 ? [`${relayed} relayed`] : []),
    ...(unjudged > 0 ? [`${unjudged} not judged`] : []),
  ];
  const example = (entries.find((entry) => outcomeOf(entry) === 'fail') ?? entries[0])?.id;
  if (judged > 0)
    return {
      standing: passed < judged ? 'fail' : 'pass',
      text: `${passed}/${judged}`,
      aside: asides.join(', ') || undefined,
      example,
    };
  if (relayed > 0) return { standing: 'relayed', text: `${relayed} relayed`, aside: asides[1], example };
  return { standing: count('error') > 0 ? 'error' : 'skip', text: 'not judged', example };
}

// Results do not say which rules had something to judge, so no finding is not shown as a pass.
function ruleCell(entries: Entry[], rule: string): Cell {
  const breaking = entries.filter((entry) => rulesOf(entry).includes(rule));
  const failing = breaking.filter(({ failed }) => failed?.includes(rule));
  const [example] = [...failing, ...breaking];
  if (!example) return { text: entries.some(wasJudged) ? 'none' : 'not judged' };
  const standing = failing.length > 0 ? 'fail' : 'warn';
  const trials = breaking
    .flatMap((entry) => entry.trials ?? [])
    .filter((trial) => rulesOf(trial).includes(rule));
  const text = example.trials ? counted(trials.length, 'trial') : counted(breaking.length, 'case');
  return { standing, text, example: example.id };
}
