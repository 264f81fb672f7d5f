import { isCallType, partsText } from '../../../wire/responses/items.ts';
import { knownItems, type ResponsesFacts } from '../../evidence/responses.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesItemAddedFirst: Rule<ResponsesFacts> = {
  id: 'responses/item-added-first',
  level: 'MUST',
  statement:
    '`response.output_item.added` is the first event of each item, and a message in it has a `content` list.',
  evidence: 'Open Responses asks for it. Items and events of unknown types are skipped.',
  *check(facts: ResponsesFacts): Iterable<Offence> {
    if (!facts.streamed || facts.interrupted) return;
    for (const {
      type,
      added,
      events: [first],
      final,
    } of knownItems(facts)) {
      if (first && first !== added) {
        yield {
          message: `A ${type} item should open with response.output_item.added, but it opens with response.${first.type}.`,
          event: first.event,
        };
      } else if (!first && (isCallType(type) || (type === 'message' && partsText(final?.content)))) {
        yield {
          message: `The final output has a ${type} item that was never added to the stream.`,
          event: facts.response.final?.event,
        };
      }
    }
  },
};
