import type { Case } from '../../corpus/case.ts';
import type { Reduction } from '../splits.ts';
import { countsTokens } from './edit-case.ts';

const MOST_PARTS = 16;

/** Joins deltas. The text stays the same, and how it is cut never changes what the client should get. */
export function* fewerCuts(testCase: Case): Iterable<Reduction> {
  const [step, ...later] = testCase.steps;
  const { chunks } = step.emission;
  if (!chunks || chunks.length < 2 || countsTokens(testCase)) return;

  // Cut number n lies before chunk n.
  const joining = (from: number, to: number): Reduction => {
    const joined = chunks.toSpliced(from - 1, to - from + 1, chunks.slice(from - 1, to).join(''));
    return {
      label: `cuts in ${JSON.stringify(chunks.slice(from - 1, to))}`,
      testCase: {
        ...testCase,
        steps: [{ ...step, emission: { ...step.emission, chunks: joined } }, ...later],
      },
    };
  };
  const cuts = chunks.length - 1;
  for (let parts = 1; parts <= MOST_PARTS && parts < cuts * 2; parts *= 2) {
    const size = Math.ceil(cuts / parts);
    for (let from = 1; from <= cuts; from += size) yield joining(from, Math.min(from + size, cuts + 1));
  }
}
