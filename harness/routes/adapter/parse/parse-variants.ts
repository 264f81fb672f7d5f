import type { Case } from '../../../corpus/case.ts';
import type { Variant } from '../../../run/results.ts';
import { scriptedVariants } from '../../scripted/scripted-variants.ts';
import type { Feature } from '../adapter.ts';

export function parseVariants(testCase: Case, features: readonly Feature[]): Variant[] {
  const pieces = testCase.steps[0].emission.snapshots ? 'snapshots' : 'deltas';
  return scriptedVariants(testCase)
    .filter(({ mode }) => features.includes(mode === 'buffered' ? 'text' : pieces))
    .map((variant) => (variant.mode === 'buffered' ? { ...variant, split: 'whole' } : variant));
}
