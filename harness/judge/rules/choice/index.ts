import { asIndex } from '../../../support/json.ts';
import type { ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const choiceIndex: Rule<ChatFacts> = {
  id: 'choice/index',
  level: 'MUST',
  statement: 'Each choice has an integer `index`, counted from 0.',
  evidence:
    'The schemas of the body and the chunk. In a body, clients go by position, so a wrong number there is a warning.',
  *check({ choices, streamed }: ChatFacts): Iterable<Offence> {
    const seen = new Set<unknown>();
    for (const [position, { parts }] of choices.entries()) {
      for (const { entry, event } of parts) {
        const index = asIndex(entry.index);
        // A body may list its choices in any order.
        const fits = streamed
          ? index === position
          : index !== undefined && index in choices && !seen.has(index);
        seen.add(index);
        if (!fits)
          yield {
            message: `The choice's index should be ${position}, but it is ${shown(entry.index)}.`,
            event,
            ...(!streamed && typeof entry.index === 'number' && { severity: 'warning' }),
          };
      }
    }
  },
};
