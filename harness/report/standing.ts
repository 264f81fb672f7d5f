import type { CaseResult, Results, Verdict } from '../results/format.ts';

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
