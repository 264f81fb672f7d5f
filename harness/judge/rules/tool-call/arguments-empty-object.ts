import { finishedCalls } from '../../evidence/cut-short.ts';
import { theCall } from '../../evidence/wording.ts';
import type { ChatFacts, Offence, Rule } from '../../rule.ts';

export const toolCallArgumentsEmptyObject: Rule<ChatFacts> = {
  id: 'tool-call/arguments-empty-object',
  level: 'MUST',
  statement: 'A call with no arguments has `{}`, not an empty string.',
  evidence: 'OpenAI sends `{}`, and an official stream helper needs it. A call that was cut short is exempt.',
  breaks:
    'With strict tools openai-node throws; otherwise it and openai-python pass on a string that is not JSON.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const { turn, calls } of facts.choices) {
      for (const call of finishedCalls(facts, turn, calls)) {
        const hasField = facts.streamed || typeof call.fragments[0].detail.arguments === 'string';
        if (call.kind !== 'function' || call.text.trim() || !hasField) continue;
        yield {
          message: `The arguments of ${theCall(call)} should be "{}", but they are empty.`,
          event: call.event,
        };
      }
    }
  },
};
