import type { Case } from '../../corpus/case.ts';
import { splitsOf } from '../../corpus/split-emission.ts';
import type { Variant } from '../../run/results.ts';

/** Every split when streamed. One is enough when buffered, since the target then joins the pieces itself. */
export function scriptedVariants(testCase: Case): Variant[] {
  const splits = splitsOf(testCase.steps[0].emission);
  return testCase.modes.toSorted().flatMap((mode): Variant[] => {
    if (mode === 'streamed') return splits.map((split) => ({ mode, split }));
    return [{ mode, split: splits.includes('as-written') ? 'as-written' : 'tokens' }];
  });
}
