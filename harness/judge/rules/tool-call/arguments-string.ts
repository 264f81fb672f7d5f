import { allCalls, type ChatFacts } from '../../evidence/chat.ts';
import { shown, theCall } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallArgumentsString: Rule<ChatFacts> = {
  id: 'tool-call/arguments-string',
  level: 'MUST',
  statement: '`arguments` is a string.',
  evidence:
    'The schemas of a call and a fragment. A fragment may leave it out; null in a fragment is a warning.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const call of allCalls(facts)) {
      if (call.kind !== 'function') continue;
      for (const {
        detail: { arguments: value },
        event,
      } of call.fragments) {
        if (typeof value === 'string' || (facts.streamed && value === undefined)) continue;
        const message = `The arguments of ${theCall(call)} should be a string, but the field is ${shown(value)}.`;
        yield {
          message,
          event,
          ...(facts.streamed && value === null && { severity: 'warning', kind: 'null' }),
        };
      }
    }
  },
};
