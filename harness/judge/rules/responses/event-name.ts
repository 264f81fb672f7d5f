import { isObject } from '../../../support/json.ts';
import { failureIn } from '../../../wire/failure.ts';
import type { ResponsesFacts } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesEventName: Rule<ResponsesFacts> = {
  id: 'responses/event-name',
  level: 'MUST',
  severity: 'warning',
  statement: 'Each event has an `event:` line that equals the `type` in its data.',
  evidence:
    'Open Responses asks for it. The measured clients go by `type` alone, so a wrong line is a warning and a missing `type` an error. `[DONE]` may be sent or not.',
  *check({ streamed, refused, events }: ResponsesFacts): Iterable<Offence> {
    if (!streamed || refused) return;
    for (const event of events) {
      const { name, json, index, carrier } = event;
      if (!isObject(json) || carrier || (name === json.type && name !== undefined)) continue;
      // A bare error is reported as an error without response.failed.
      if (json.type === undefined && failureIn(event)) continue;
      yield {
        message: `The event: line should equal the type in the data, but the line is ${shown(name)} and the type is ${shown(json.type)}.`,
        event: index,
      };
    }
  },
};
