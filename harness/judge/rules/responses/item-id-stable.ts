import { itemIdIn } from '../../../wire/responses/items.ts';
import { knownItems, type ResponsesFacts } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesItemIdStable: Rule<ResponsesFacts> = {
  id: 'responses/item-id-stable',
  level: 'MUST',
  statement: 'Each event of an item carries the id with which the item was added.',
  evidence: 'The event schemas.',
  breaks: 'openai-node 7 throws, and @ai-sdk/openai 3 reports an error.',
  *check(facts: ResponsesFacts): Iterable<Offence> {
    for (const { id, added, events } of knownItems(facts)) {
      if (!added) continue;
      for (const event of events) {
        const sent = itemIdIn(event);
        if (sent === id) continue;
        yield {
          message: `The item was added with ${id ? `the id ${shown(id)}` : 'no id'}, but in this event its id is ${shown(sent || undefined)}.`,
          event: event.event,
        };
      }
    }
  },
};
