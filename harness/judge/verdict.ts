import type { Finding } from './finding.ts';

export type Verdict = 'pass' | 'warn' | 'fail' | 'skip' | 'error';

// A skip outranks a pass, so that a case is never passed on the strength of some of its variants.
const WORST_FIRST: readonly Verdict[] = ['fail', 'error', 'skip', 'warn', 'pass'];

export function verdictOf(findings: readonly Finding[]): Verdict {
  if (findings.some(({ severity }) => severity === 'error')) return 'fail';
  return findings.length > 0 ? 'warn' : 'pass';
}

export function worstVerdict(verdicts: readonly Verdict[]): Verdict {
  return WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'skip';
}

export function isJudged(verdict: Verdict): boolean {
  return verdict !== 'skip' && verdict !== 'error';
}
