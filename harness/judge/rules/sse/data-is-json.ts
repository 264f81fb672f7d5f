import { isObject } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { failureIn } from '../../../wire/failure.ts';
import { DONE } from '../../../wire/read-reply.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const sseDataIsJson: Rule = {
  id: 'sse/data-is-json',
  level: 'MUST',
  statement: 'The data of each event is one JSON object, or `[DONE]`.',
  evidence:
    'The schemas of both streams. Comments, CRLF, data over several lines and a missing space after the colon are all legal.',
  *check({ events, exchange: { ending }, streamed, refused }: Facts): Iterable<Offence> {
    if (!streamed || refused) return;
    for (const event of events) {
      const { index, data, json, carrier, terminated } = event;
      if (data === undefined || data.trim() === DONE || (carrier && failureIn(event))) continue;
      const isCutOff = !terminated && index === events.length - 1 && ending !== 'complete';
      if (carrier) {
        yield {
          message: 'JSON belongs after "data:", but here it stands on a bare line, which clients skip.',
          event: index,
        };
      } else if (!isObject(json) && !isCutOff) {
        yield { message: `Event data should be a JSON object, but it is ${excerpt(data)}.`, event: index };
      }
    }
  },
};
