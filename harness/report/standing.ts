import type { CaseResult, Results, Verdict } from '../results/format.ts';
import { counted } from './wording.ts';

/** A verdict, with the two kinds that must not be mistaken for it set apart. */
export type Standing = Verdict | 'known' | 'relayed';

/** The most pressing comes first. */
export const STANDINGS: readonly Standing[] = ['fail', 'error', 'known', 'warn', 'skip', 'relayed', 'pass'];

export function standingOf({
  verdict,
  findings,
  relayed,
}: Pick<CaseResult, 'verdict' | 'findings' | 'relayed'>): Standing {
  if (verdict === 'pass' && relayed) return 'relayed';
  const failures = findings.filter((finding) => finding.severity === 'error');
  const allKnown = failures.length > 0 && failures.every((finding) => finding.known !== undefined);
  return verdict === 'fail' && allKnown ? 'known' : verdict;
}

export function tally(results: Results): Record<Standing, number> {
  const counts = { fail: 0, error: 0, known: 0, warn: 0, skip: 0, relayed: 0, pass: 0 };
  for (const result of results.cases) counts[standingOf(result)]++;
  return counts;
}

const MOST_TELLING_FIRST: readonly Verdict[] = ['fail', 'error', 'warn', 'skip', 'pass'];

/** The order in which reports show verdicts. Unlike in `worstVerdict`, a warning comes before a skip. */
export function verdictRank(verdict: Verdict): number {
  return MOST_TELLING_FIRST.indexOf(verdict);
}

const PHRASES: Record<Standing, (count: number) => string> = {
  fail: (count) => `${count} failed`,
  error: (count) => counted(count, 'error'),
  known: (count) => counted(count, 'known failure'),
  warn: (count) => `${count} with warnings`,
  skip: (count) => `${count} skipped`,
  relayed: (count) => `${count} relayed unparsed`,
  pass: (count) => `${count} passed`,
};

/** Such as `2 failed, 1 skipped, 57 passed`. Each case is counted once. */
export function tallyText(results: Results): string {
  const counts = tally(results);
  const unparsed = results.cases.filter(({ verdict, relayed }) => verdict === 'warn' && relayed).length;
  const phrases = STANDINGS.filter((standing) => counts[standing] > 0).map((standing) => {
    const aside = standing === 'warn' && unparsed > 0 ? ` (${unparsed} of them relayed)` : '';
    return PHRASES[standing](counts[standing]) + aside;
  });
  return phrases.join(', ') || 'nothing was judged';
}
