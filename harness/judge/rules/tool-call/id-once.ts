import { excerpt } from '../../../support/text.ts';
import { allCalls, type ChatFacts } from '../../evidence/chat.ts';
import { theCall } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallIdOnce: Rule<ChatFacts> = {
  id: 'tool-call/id-once',
  level: 'MUST',
  statement: 'The id of a call is in one fragment only.',
  evidence: 'OpenAI never repeats or changes it, and an official stream helper breaks when a server does.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const call of allCalls(facts)) {
      for (const { id, event } of call.fragments.filter((fragment) => fragment.id).slice(1)) {
        const fault = id === call.id ? 'repeats it' : `changes it to ${excerpt(id)}`;
        yield {
          message: `The id of ${theCall(call)} should be sent once, but this fragment ${fault}.`,
          event,
          kind: id === call.id ? undefined : 'changed',
        };
      }
    }
  },
};
