import { excerpt } from '../../../support/text.ts';
import { allCalls, type ChatFacts } from '../../evidence/chat.ts';
import { theCall } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallNameOnceWhole: Rule<ChatFacts> = {
  id: 'tool-call/name-once-whole',
  level: 'MUST',
  statement: 'The name of a call is in one fragment only.',
  evidence:
    'One official stream helper replaces the name and the other appends to it, so nothing else suits both.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const call of allCalls(facts)) {
      const [first, ...later] = call.fragments.filter((fragment) => fragment.name);
      for (const { name, event } of later) {
        const fault = name === first?.name ? 'repeats it' : `sends another piece, ${excerpt(name, 40)}`;
        yield {
          message: `The name of ${theCall(call)} should be sent once and whole, but this fragment ${fault}.`,
          event,
          kind: name === first?.name ? undefined : 'split',
        };
      }
    }
  },
};
