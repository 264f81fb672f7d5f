import { excerpt } from '../../../support/text.ts';
import { isCallType } from '../../../wire/responses/items.ts';
import { changedCall, type ResponsesFacts, settledItems, toldTexts } from '../../evidence/responses.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesItemDone: Rule<ResponsesFacts> = {
  id: 'responses/item-done',
  level: 'MUST',
  statement:
    'Each item is closed once, by `response.output_item.done`, which carries the whole item as it was streamed.',
  evidence:
    'Open Responses asks for it. A failure excuses it, and a token limit excuses the last item. A call keeps the name and `call_id` that it was added with. A reasoning item that is closed twice, or without its text, is a warning.',
  *check(facts: ResponsesFacts): Iterable<Offence> {
    for (const item of settledItems(facts)) {
      const { type, added, done, events } = item;
      const kind = isCallType(type) ? undefined : 'message';
      if (!done) {
        const message = `The ${type} item needs response.output_item.done, but it never comes.`;
        yield { message, event: events.at(-1)?.event, kind };
        continue;
      }
      const { event } = done;
      if (events.find((other) => other.type === done.type) !== done) {
        const message = `The ${type} item should be closed once, but this event closes it again.`;
        yield { message, event, ...(type === 'reasoning' ? { severity: 'warning' } : { kind: 'twice' }) };
      }
      if (isCallType(type)) yield* changedCall(added?.json.item, done.json.item, 'the done item', event);
      for (const { kind, streamed, closed } of toldTexts(item)) {
        if (!streamed || closed === undefined || closed === streamed) continue;
        // No measured client reads the deltas of raw reasoning, or the reasoning in a done item.
        const isHarmless = kind === 'reasoning' || (kind === 'summary' && closed === '');
        yield {
          message: `The done item should have the streamed ${kind} ${excerpt(streamed)}, but it has ${excerpt(closed)}.`,
          event,
          ...(isHarmless ? { severity: 'warning' } : { kind }),
        };
      }
    }
  },
};
