import { asIndex } from '../../../support/json.ts';
import type { ResponsesFacts } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesSequenceNumber: Rule<ResponsesFacts> = {
  id: 'responses/sequence-number',
  level: 'MUST',
  severity: 'warning',
  statement: 'Each event has an integer `sequence_number`, higher than the one before.',
  evidence:
    'The event schemas. It may start anywhere. Older OpenAI streams have none at all, and the measured clients manage without, so it is a warning.',
  *check({ response: { events } }: ResponsesFacts): Iterable<Offence> {
    if (events.length > 0 && events.every(({ json }) => json.sequence_number === undefined)) {
      yield {
        message: 'Each event should have a sequence_number, but none has.',
        event: events[0]?.event,
      };
      return;
    }
    let previous: number | undefined;
    for (const { json, event } of events) {
      const number = asIndex(json.sequence_number);
      if (number === undefined) {
        yield {
          message: `sequence_number should be an integer, but it is ${shown(json.sequence_number)}.`,
          event,
        };
      } else if (previous !== undefined && number <= previous) {
        yield { message: `sequence_number should rise, but ${number} follows ${previous}.`, event };
      }
      previous = number ?? previous;
    }
  },
};
