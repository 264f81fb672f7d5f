export type Severity = 'error' | 'warning';

export interface Finding {
  rule: string;
  severity: Severity;
  /** One sentence that says what was expected and what came. */
  message: string;
  /** The offending event's index among the exchange's events, from 0. */
  event?: number;
  /** Which real clients this breaks, and how. */
  breaks?: string;
  /** The measured clients that this breaks or misleads. Absent where that was not measured. */
  harms?: string[];
  /** The same server may or may not show this on the next run. */
  timing?: boolean;
  /** For a fault on the way in: excerpts of the request and of the prompt, and the stretch of `sent` that is lost. */
  loss?: { sent: string; seen: string; lost?: string };
  /** Whose fault on the way in it is, where that can be told. */
  blame?: 'server' | 'template';
}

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

/** Why a case was skipped. docs/verdicts.md says what each kind means. */
export type SkipKind =
  | 'unsupported'
  | 'refused'
  | 'unclaimed'
  | 'undeliverable'
  | 'inexpressible'
  | 'constrained'
  | 'unproven'
  | 'unseen'
  | 'model'
  | 'waived'
  | 'draft'
  | 'stopped';

export type Unjudged =
  | { verdict: 'skip'; reason: string; skip_kind: SkipKind }
  | { verdict: 'error'; reason: string; skip_kind?: undefined };

export function skipped(kind: SkipKind, reason: string): Unjudged {
  return { verdict: 'skip', reason, skip_kind: kind };
}

/** The verdict of the worst of some parts, with its reason. */
export function worstOf(
  parts: readonly { verdict: Verdict; reason?: string; skip_kind?: SkipKind }[],
): (typeof parts)[number] {
  const verdict = worstVerdict(parts.map((part) => part.verdict));
  const { reason, skip_kind } = parts.find((part) => part.verdict === verdict) ?? {};
  return { verdict, reason, skip_kind };
}
