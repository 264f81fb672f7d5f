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
  /** The same server may or may not show this on the next run. */
  timing?: boolean;
}
