import { counted } from '../wording.ts';
import { type Changes, type Comparison, type Difference, wasJudged } from './comparison.ts';
import type { Matrices } from './matrices.ts';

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

export function groupsNote(isLive: boolean): string {
  return `${isLive ? 'Trials without a failure' : 'Cases that met the expectation'}, of those judged.`;
}

export function sharedCases({ rows }: Comparison, isLive?: boolean): number {
  return rows.filter((row) => (isLive ?? row.isLive) === row.isLive && row.cells.filter(wasJudged).length > 1)
    .length;
}

/** What the comparison shows, in a few sentences. */
export function conclusions(comparison: Comparison, { cases }: Matrices): string[] {
  const { rows, differences, changes, columns } = comparison;
  if (sharedCases(comparison) === 0)
    return ['No case was judged in more than one run, so there is nothing to compare.'];
  const sentences: string[] = [];
  const replayed = sharedCases(comparison, false);
  if (replayed > 0) {
    const disagreeing = cases.filter(({ real }, place) => real && !rows[place]?.isLive).length;
    sentences.push(
      `The runs disagree on ${disagreeing} of the ${counted(replayed, 'case')} that more than one of them judged.`,
    );
  }
  for (const about of sharedCases(comparison, true) > 0 ? (['server', 'model'] as const) : []) {
    const overall = differences.filter(
      (difference) => difference.key === 'run' && difference.about === about,
    );
    sentences.push(...overall.map((difference) => differenceText(difference, columns)));
    const what = about === 'server' ? 'the servers keep the rules' : 'the model does what is asked';
    if (overall.length === 0)
      sentences.push(`Overall, these trials show no real difference in how often ${what}.`);
  }
  if (changes) {
    const { regressions, fixes, noLongerJudged } = changes;
    const counts = [
      counted(regressions.length, 'regression'),
      counted(fixes.length, 'fix', 'fixes'),
      `${noLongerJudged.length} no longer judged`,
    ];
    sentences.push(`From the first run to the second: ${counts.join(', ')}.`);
  }
  return sentences;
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
