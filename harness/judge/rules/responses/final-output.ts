import { excerpt } from '../../../support/text.ts';
import { isCallType } from '../../../wire/responses/items.ts';
import { changedCall, type ResponsesFacts, settledItems, toldTexts } from '../../evidence/responses.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesFinalOutput: Rule<ResponsesFacts> = {
  id: 'responses/final-output',
  level: 'MUST',
  statement: 'The response in the terminal event lists every streamed item.',
  evidence:
    'The schema of `response.completed`. Text, reasoning, and the name and `call_id` of a call are compared. Other fields, such as `encrypted_content`, may differ between copies.',
  *check(facts: ResponsesFacts): Iterable<Offence> {
    const event = facts.response.final?.event;
    for (const item of settledItems(facts)) {
      if (!item.final) {
        yield {
          message: `The final output should list the streamed ${item.type} item, but it does not.`,
          event,
        };
        continue;
      }
      if (isCallType(item.type))
        yield* changedCall((item.done ?? item.added)?.json.item, item.final, 'the final output', event);
      const texts = toldTexts(item);
      for (const { kind, streamed, closed, listed = '' } of texts) {
        // Where the done item has the same wrong text, its own rule says so.
        if (!streamed || listed === closed || texts.some((other) => other.listed === streamed)) continue;
        yield {
          message: `The final output should have the streamed ${kind} ${excerpt(streamed)}, but it has ${excerpt(listed)}.`,
          event,
          kind: kind === 'text' ? kind : 'reasoning',
        };
      }
    }
  },
};
