import { asObject } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { isCallType, partsText } from '../../../wire/responses/items.ts';
import { changedCall, type ResponsesFacts, settledItems, streamedText } from '../../evidence/responses.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesFinalOutput: Rule<ResponsesFacts> = {
  id: 'responses/final-output',
  level: 'MUST',
  statement: 'The response in the terminal event lists every streamed item.',
  evidence:
    'The schema of `response.completed`. Text and the name of a call are compared, and a changed `call_id` is a warning. Other fields, such as `encrypted_content`, may differ between copies.',
  breaks:
    'Given an empty list, openai-node and openai-python return no calls and no error. openai-node returns a changed name or `call_id` as the final output has it.',
  *check(facts: ResponsesFacts): Iterable<Offence> {
    const event = facts.response.final?.event;
    for (const item of settledItems(facts)) {
      const streamed = streamedText(item);
      const listed = partsText(item.final?.content).trim();
      // Where the done item has the same wrong text, its own rule says so.
      const closed = item.done && partsText(asObject(item.done.json.item).content).trim();
      if (!item.final) {
        yield {
          message: `The final output should list the streamed ${item.type} item, but it does not.`,
          event,
        };
      } else if (isCallType(item.type)) {
        yield* changedCall((item.done ?? item.added)?.json.item, item.final, 'the final output', event);
      } else if (streamed && listed !== streamed && listed !== closed) {
        yield {
          message: `The final output should have the streamed text ${excerpt(streamed)}, but it has ${excerpt(listed)}.`,
          event,
        };
      }
    }
  },
};
