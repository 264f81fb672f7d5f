import { asObject, asText } from '../../../support/json.ts';
import { isCallType, itemIdIn } from '../../../wire/responses/items.ts';
import { knownItems, type ResponsesFacts } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesItemIdStable: Rule<ResponsesFacts> = {
  id: 'responses/item-id-stable',
  level: 'MUST',
  statement:
    'Each item has an id of its own, and each of its events carries that id. A call keeps it in the final output, and the response keeps its own.',
  evidence: 'The event schemas.',
  *check(facts: ResponsesFacts): Iterable<Offence> {
    const told = facts.response.events.filter(({ json }) => asText(asObject(json.response).id));
    const [first, ...ids] = told.map(({ json }) => asObject(json.response).id);
    const changed = ids.findIndex((id) => id !== first);
    if (changed >= 0) {
      const message = `The response's id should stay ${shown(first)}, but it becomes ${shown(ids[changed])}.`;
      yield { message, event: told[changed + 1]?.event, kind: 'response' };
    }
    const taken = new Set<string>();
    for (const { type, id, added, events, final } of knownItems(facts)) {
      if (!added) continue;
      if (taken.has(id))
        yield {
          message: `Each item needs an id of its own, but an earlier one has ${shown(id)} too.`,
          event: added.event,
          kind: 'shared',
        };
      if (id) taken.add(id);
      if (id && isCallType(type) && asText(final?.id) && final?.id !== id) {
        const message = `The call was added with the id ${shown(id)}, but the final output has ${shown(final?.id)}.`;
        yield { message, event: facts.response.final?.event, kind: 'final' };
      }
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
