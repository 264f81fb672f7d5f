import { allCalls, type ChatFacts } from '../../evidence/chat.ts';
import { shown, theCall } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallIdPresent: Rule<ChatFacts> = {
  id: 'tool-call/id-present',
  level: 'MUST',
  statement: 'Each call has an `id`, a string that is not blank.',
  evidence: 'The schema of a call. Any spelling will do.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const call of allCalls(facts)) {
      if (call.id !== null) continue;
      yield {
        message: `The id of ${theCall(call)} should be a non-empty string, but it is ${shown(call.fragments[0].entry.id)}.`,
        event: call.event,
      };
    }
  },
};
