import type { Verdict } from '../judge/verdict.ts';

const MOST_TELLING_FIRST: readonly Verdict[] = ['fail', 'error', 'warn', 'skip', 'pass'];

/** The order in which reports show verdicts. Unlike in `worstVerdict`, a warning comes before a skip. */
export function verdictRank(verdict: Verdict): number {
  return MOST_TELLING_FIRST.indexOf(verdict);
}
