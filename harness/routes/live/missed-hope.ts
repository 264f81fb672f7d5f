import { excerpt } from '../../support/excerpt.ts';
import type { Answer } from './live-client.ts';
import { matchesCall } from './matches-call.ts';
import type { Hope } from './scenario.ts';

/** How the model fell short of what the prompt asked, if it did. */
export function missedHope({ calls, says = [] }: Hope, answers: readonly Answer[]): string | undefined {
  const made = answers.flatMap(({ judgement }) => judgement.turn.calls);
  if (calls?.length === 0 && made[0])
    return `It called ${excerpt(made[0].name, 40)} where no call was needed.`;
  const missing = calls?.find((pattern) => !made.some((call) => matchesCall(pattern, call)));
  if (missing) {
    const wasCalled = made.some(({ name }) => name === missing.name);
    return `It did not call ${missing.name}${wasCalled ? ' with the arguments that were asked for' : ''}.`;
  }
  const content = answers.at(-1)?.judgement.turn.content.toLowerCase() ?? '';
  const unsaid = says.find((words) => !content.includes(words.toLowerCase()));
  return unsaid === undefined ? undefined : `Its answer does not say ${excerpt(unsaid)}.`;
}
