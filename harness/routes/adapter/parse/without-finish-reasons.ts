import type { Case, Emission, Outcome, Step } from '../../../corpus/case.ts';

/** What stands in for the finish reason of a parser that states none. */
export function impliedFinish({ end }: Emission, callCount: number): string {
  if (end === 'length') return 'length';
  return callCount > 0 ? 'tool_calls' : 'stop';
}

/** The case with only implied finish reasons, so that the text and the calls alone decide a match. */
export function withoutFinishReasons(testCase: Case): Case {
  const [step] = testCase.steps;
  const implied = (outcome: Outcome): Outcome => ({
    ...outcome,
    finishReason: impliedFinish(step.emission, outcome.calls.length),
  });
  return { ...testCase, steps: [{ ...step, expect: step.expect.map(implied) as Step['expect'] }] };
}
