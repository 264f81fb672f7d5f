import type { Case, Mode } from '../corpus/case.ts';
import type { Variant, VariantResult } from '../results/format.ts';
import type { Bench } from './bench.ts';
import { countsTokens } from './reductions/edit-case.ts';
import { symptomOf } from './symptom.ts';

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

/** Writes the failing split into the case, where it can be reduced and needs no seed. */
export function pin(
  testCase: Case,
  { mode, split, step, evidence }: VariantResult,
  mayJoinDeltas: boolean,
): Candidate {
  const [first] = testCase.steps;
  const pieces = evidence?.pieces ?? [];
  const canWrite = mayJoinDeltas && step === 0 && !first.emission.snapshots && !countsTokens(testCase);
  if (!canWrite || pieces.length === 0 || pieces.join('') !== first.emission.text) {
    return { testCase, variant: { mode, split } };
  }
  return {
    testCase: withChunks(testCase, pieces),
    variant: { mode, split: 'as-written' },
  };
}

/** Text in one delta is written as text. */
export function unpin(testCase: Case, variant: Variant, { route }: Bench): Candidate {
  const [first] = testCase.steps;
  const isWhole = first.emission.chunks?.length === 1 && !countsTokens(testCase) && route.name !== 'puppet';
  const asText = withChunks(testCase, undefined);
  const variants = route.variantsOf(asText).filter(({ mode }) => mode === variant.mode);
  const simplest = variants.find(({ split }) => split === 'whole') ?? variants[0];
  return isWhole && simplest ? { testCase: asText, variant: simplest } : { testCase, variant };
}

/** A puppet's tokens cannot be joined one by one, but the failure may not depend on them at all. */
export async function withoutOwnTokens(
  bench: Bench,
  original: Case,
  mode: Mode,
  symptom: string,
): Promise<Candidate | undefined> {
  if (bench.route.name !== 'puppet' || !original.steps[0].emission.chunks || countsTokens(original))
    return undefined;
  const testCase = withChunks(original, undefined);
  const variant = bench.route.variantsOf(testCase).find((offered) => offered.mode === mode);
  const [result] = (await bench.run([{ testCase }])).cases;
  return result && variant && symptomOf(result, variant) === symptom ? { testCase, variant } : undefined;
}

function withChunks(testCase: Case, chunks: string[] | undefined): Case {
  const [first, ...later] = testCase.steps;
  return { ...testCase, steps: [{ ...first, emission: { ...first.emission, chunks } }, ...later] };
}
