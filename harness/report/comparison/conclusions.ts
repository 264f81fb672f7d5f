import { counted } from '../wording.ts';
import { boardsOf } from './boards.ts';
import { type Changes, type Comparison, type Difference, isSetAside, wasJudged } from './comparison.ts';
import type { Matrices, MatrixRow } from './matrices.ts';

const CHANGE_HEADINGS: Record<keyof Changes, string> = {
  regressions: 'Regressions',
  noLongerJudged: 'No longer judged',
  fixes: 'Fixes',
  newlyFailing: 'Failing, and not judged before',
  uncertain: 'Changed, but within chance',
};

export function changeLists(
  changes: Changes | undefined,
): { kind: keyof Changes; heading: string; items: Changes['fixes'] }[] {
  const kinds = Object.keys(CHANGE_HEADINGS) as (keyof Changes)[];
  return kinds.flatMap((kind) =>
    changes?.[kind].length ? { kind, heading: CHANGE_HEADINGS[kind], items: changes[kind] } : [],
  );
}

export const BUG_HEADINGS = { fixed: 'Fixed bugs', new: 'New bugs' } as const;

export const PARTIAL_TEXTS = { fixed: 'It remains in other cases', new: 'It was already in other cases' };

export function groupsNote(isLive: boolean): string {
  return isLive
    ? 'Trials without a failure, of those judged.'
    : 'Meaning alone, on the cases that every target which parses the dialect judged.';
}

export const RULES_NOTE =
  'Of the cases in which any run breaks the rule, those that this run judged and broke it in.';

export function sharedCases({ rows }: Comparison, isLive?: boolean): number {
  return rows.filter((row) => (isLive ?? row.isLive) === row.isLive && row.cells.filter(wasJudged).length > 1)
    .length;
}

const NAMES_SHOWN = 4;

/** What the comparison shows, in a few sentences. They leave out no kind of difference that the tables have. */
export function conclusions(comparison: Comparison, matrices: Matrices): string[] {
  const { changes, bugChanges } = comparison;
  if (sharedCases(comparison) === 0)
    return ['No case was judged in more than one run, so there is nothing to compare.'];
  const sentences = [
    ...(sharedCases(comparison, false) > 0 ? aboutReplays(comparison, matrices) : []),
    ...(sharedCases(comparison, true) > 0 ? aboutLiveRuns(comparison, matrices) : []),
  ];
  if (changes && bugChanges) {
    const { regressions, fixes, noLongerJudged } = changes;
    const bugs = (kind: keyof typeof BUG_HEADINGS): string[] => {
      const partial = bugChanges[kind].filter(({ isPartial }) => isPartial).length;
      const whole = counted(bugChanges[kind].length - partial, `${kind} bug`);
      return [partial > 0 ? `${whole} (and ${partial} ${kind === 'new' ? 'wider' : 'partly fixed'})` : whole];
    };
    const counts = [
      ...(sharedCases(comparison, false) > 0 ? [...bugs('fixed'), ...bugs('new')] : []),
      counted(regressions.length, 'regression'),
      counted(fixes.length, 'fix', 'fixes'),
      `${noLongerJudged.length} no longer judged`,
    ];
    sentences.push(`From the first run to the second: ${counts.join(', ')}.`);
  }
  return sentences;
}

function aboutReplays(comparison: Comparison, { cases, rules }: Matrices): string[] {
  const { rows, columns, setAside } = comparison;
  const disagreeing = cases.filter(({ real }, place) => real && !rows[place]?.isLive).length;
  const wide = columns.flatMap(({ label, run }) =>
    run.bugs
      .filter((bug) => !run.live && isSetAside(bug))
      .map((bug) => `${label} breaks ${bug.rules.join(', ')} in ${counted(bug.cases.length, 'case')}`),
  );
  const warned = rules.filter(
    ({ name, real, cells }) =>
      real && !setAside.includes(name) && cells.every(({ standing }) => standing !== 'fail'),
  );
  const relaying = boardsOf(comparison)[1]?.runs;
  return [
    `${wide.length > 0 ? 'Apart from widespread faults of the wire, the' : 'The'} runs disagree on ${disagreeing} of the ${counted(sharedCases(comparison, false), 'case')} that more than one of them judged.`,
    ...(wide.length > 0 ? [`Shown once, and left out of the scores and cases: ${wide.join('; ')}.`] : []),
    ...(warned.length > 0
      ? [`They also differ in warnings: ${someNames(warned.map(({ name }) => name))}.`]
      : []),
    ...(relaying
      ? [
          `Scored apart, since to relay markup is not to parse it: ${relaying.map(({ column }) => column.label).join(', ')}.`,
        ]
      : []),
  ];
}

function aboutLiveRuns({ differences, columns }: Comparison, { rules }: Matrices): string[] {
  const sentences = (['server', 'model'] as const).flatMap((about) => {
    const own = differences.filter((difference) => difference.about === about);
    const overall = own.filter(({ key }) => key === 'run').map((one) => differenceText(one, columns));
    const names = [...new Set(own.flatMap(({ key }) => (key === 'run' ? [] : key.replace(/^\S+ /, ''))))];
    const what = about === 'server' ? 'the servers keep the rules' : 'the model does what is asked';
    if (names.length > 0) return [...overall, `How often ${what} really differs for ${someNames(names)}.`];
    if (overall.length > 0) return overall;
    const isUneven = about === 'server' && rules.some(isLopsided);
    return [`These trials ${isUneven ? 'do not prove a' : 'show no real'} difference in how often ${what}.`];
  });
  const unproven = rules.filter((row) => !row.real && isLopsided(row)).map(({ name }) => name);
  const rest = `Only some runs broke ${someNames(unproven)}, in too few trials to rule out chance.`;
  return unproven.length > 0 ? [...sentences, rest] : sentences;
}

function isLopsided({ cells }: MatrixRow): boolean {
  return cells.some(({ ids }) => ids) && cells.some(({ ids }) => !ids);
}

function someNames(names: readonly string[]): string {
  const rest = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return names.slice(0, NAMES_SHOWN).join(', ') + rest;
}

export function differenceText(
  { about, better, worse, p }: Difference,
  columns: Comparison['columns'],
): string {
  const [first, second] = [columns[better]?.label, columns[worse]?.label];
  const chance = p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
  return about === 'server'
    ? `${first} keeps the rules more often than ${second} (${chance}).`
    : `The model does what is asked more often on ${first} than on ${second} (${chance}).`;
}
