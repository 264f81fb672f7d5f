import { finishedCalls } from '../../evidence/cut-short.ts';
import { theCall } from '../../evidence/wording.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const toolCallArgumentsEmptyObject: Rule = {
  id: 'tool-call/arguments-empty-object',
  level: 'MUST',
  statement: 'A call with no arguments has `{}`, not an empty string.',
  evidence: 'OpenAI sends `{}`, and an official stream helper needs it. A call that was cut short is exempt.',
  *check(facts: Facts): Iterable<Offence> {
    for (const turn of facts.turns) {
      for (const call of finishedCalls(facts, turn)) {
        if (call.kind !== 'function' || call.text.trim() || !facts.wellTyped.has(call)) continue;
        yield {
          message: `The arguments of ${theCall(call)} should be "{}", but they are empty.`,
          event: call.event,
        };
      }
    }
  },
};
