import type { Case, Outcome, Step } from '../../corpus/case.ts';
import { stopSequences, tokenLimit } from '../../wire/chat-request.ts';

export type Span = [start: number, end: number];

/** Whether anything counts the emission's tokens. */
export function countsTokens({ request, steps }: Case): boolean {
  return (
    tokenLimit(request) !== undefined ||
    steps.some(({ expect }) => expect.some(({ completionTokens }) => completionTokens !== undefined))
  );
}

/** The one step of a case whose outcomes follow from its text alone. No other case's text is safe to cut. */
export function plainStepOf(testCase: Case): Step | undefined {
  const [step, ...later] = testCase.steps;
  const { snapshots, calls, reasoning } = step.emission;
  const { request } = testCase;
  const dependsOnMore =
    later.length > 0 ||
    step.retry ||
    snapshots ||
    reasoning ||
    calls.length > 0 ||
    request.response_format ||
    stopSequences(request).length > 0 ||
    countsTokens(testCase);
  return dependsOnMore ? undefined : step;
}

/** The same, where the text is in the dialect's grammar, ends by itself and has one right outcome. */
export function wellFormedStepOf(testCase: Case): Step | undefined {
  const step = plainStepOf(testCase);
  return testCase.level === 'parse' && step?.expect.length === 1 && step.emission.end === 'stop'
    ? step
    : undefined;
}

/** The case without these spans of its text, which are in order. The cuts between the rest stay where they were. */
export function without(testCase: Case, spans: readonly Span[], edit: (outcome: Outcome) => Outcome): Case {
  const [step] = testCase.steps;
  const { text, chunks } = step.emission;
  const kept = text.split('');
  for (const [start, end] of spans) kept.fill('', start, end);
  let end = 0;
  const pieces = chunks?.map(({ length }) => {
    end += length;
    return kept.slice(end - length, end).join('');
  });
  const emission = { ...step.emission, text: kept.join(''), chunks: pieces?.filter(Boolean) };
  return { ...testCase, steps: [{ ...step, emission, expect: step.expect.map(edit) as Step['expect'] }] };
}

export function spansOf(text: string, pattern: string): Span[] {
  return [...text.matchAll(new RegExp(pattern, 'gs'))].map(({ index, 0: found }) => [
    index,
    index + found.length,
  ]);
}
