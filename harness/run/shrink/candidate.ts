import type { Case } from '../../corpus/case.ts';
import type { Variant } from '../results.ts';

/** A case, and the one way of running it that is being looked at. */
export interface Candidate {
  testCase: Case;
  variant: Variant;
}

/** A smaller case whose expectation is true if that of the larger one is. */
export interface Reduction {
  /** What it takes away. Another case's reduction with the same label takes the same thing. */
  label: string;
  testCase: Case;
}
