import type { ApiName } from '../../wire/apis.ts';
import type { Answer } from '../http/reply.ts';

/** Makes a correct API wrong, by changing its request, its backend or its reply. */
export type Wrapper = (answer: Answer) => Answer;

export interface Fault {
  /** The rule that must catch it. */
  rule: string;
  /** What the server does wrong. */
  summary: string;
  /** The APIs that it affects. */
  apis: readonly ApiName[];
  wrap: Wrapper;
}

/** Faults that are named for the rule they break: `RULE`, or `RULE:KIND` for a further way of breaking it. */
export type FaultTable = Record<string, [summary: string, wrap: Wrapper]>;
