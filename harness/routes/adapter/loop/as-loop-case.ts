import type { Case, Outcome } from '../../../corpus/case.ts';
import type { Round } from './loop-script.ts';

/** The case as one step, whose outcome is that of the whole loop: every run of a tool, and the final text. */
export function asLoopCase(testCase: Case, rounds: readonly Round[]): Case {
  const texts = rounds.map(({ emission }) => emission.text).filter((text) => text !== '');
  const calls = rounds.flatMap((round) => round.calls.map(({ id: _id, ...call }) => call));
  const last: Outcome = {
    content: rounds.at(-1)?.emission.text ?? '',
    reasoning: '',
    calls,
    finishReason: 'stop',
    error: false,
  };
  // Clients differ on whether the final text is the last turn's or that of all turns.
  const joined = texts.length > 1 ? ['', ' ', '\n', '\n\n'].map((glue) => texts.join(glue)) : [];
  const others = joined.map((content) => ({ ...last, content }));
  // A client may take the same calls on two turns running for a model that is stuck.
  const gaveUp = repeatsItself(rounds) ? [{ ...last, content: '', calls: [], error: true }] : [];
  const [{ emission }] = testCase.steps;
  return { ...testCase, steps: [{ results: [], emission, expect: [last, ...others, ...gaveUp] }] };
}

function repeatsItself(rounds: readonly Round[]): boolean {
  const signatures = rounds.map(({ calls }) => JSON.stringify(calls.map(({ name, text }) => [name, text])));
  return signatures.some((signature, index) => signature === signatures[index - 1]);
}
