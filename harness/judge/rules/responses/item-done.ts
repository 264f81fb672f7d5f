import { asObject, isObject } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { isCallType, partsText } from '../../../wire/responses/items.ts';
import { changedCall, type ResponsesFacts, settledItems, streamedText } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesItemDone: Rule<ResponsesFacts> = {
  id: 'responses/item-done',
  level: 'MUST',
  statement: 'Each item is closed by `response.output_item.done`, which carries the whole item.',
  evidence:
    'Open Responses asks for it. A failure excuses it, and a token limit excuses the last item. A call keeps the name that it was added with; a changed `call_id` is a warning.',
  breaks: 'When the event is missing, the AI SDK loses the call without an error.',
  *check(facts: ResponsesFacts): Iterable<Offence> {
    for (const item of settledItems(facts)) {
      const { type, added, done, events } = item;
      if (!done) {
        yield {
          message: `The ${type} item needs response.output_item.done, but it never comes.`,
          event: events.at(-1)?.event,
        };
        continue;
      }
      const streamed = streamedText(item);
      const closed = partsText(asObject(done.json.item).content).trim();
      if (!isObject(done.json.item)) {
        yield {
          message: `response.output_item.done should carry the item, but that is ${shown(done.json.item)}.`,
          event: done.event,
        };
      } else if (isCallType(type)) {
        yield* changedCall(added?.json.item, done.json.item, 'the done item', done.event);
      } else if (streamed && closed !== streamed) {
        yield {
          message: `The done item should have the streamed text ${excerpt(streamed)}, but it has ${excerpt(closed)}.`,
          event: done.event,
        };
      }
    }
  },
};
