import { DONE } from '../../../wire/read-reply.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const sseEventTerminated: Rule = {
  id: 'sse/event-terminated',
  level: 'MUST',
  harmVaries: true,
  statement: 'Every event, including the last, is followed by a blank line.',
  evidence:
    'The SSE format. It is a warning after `[DONE]`, which no client needs, and at the very end of a saved file, because editors and shells trim the last line.',
  *check({ events, exchange: { ending }, refused }: Facts): Iterable<Offence> {
    if (refused) return;
    for (const { index: event, data, carrier, terminated } of events) {
      if (terminated || data === undefined || carrier) continue;
      if (event < events.length - 1) {
        yield {
          message: 'A blank line should close this event, but the next one follows at once.',
          event,
          kind: 'none',
        };
      } else if (ending === 'complete') {
        yield {
          message: 'A blank line should close the last event, but the body ends without one.',
          event,
          ...(data.trim() === DONE && { severity: 'warning', kind: 'done' }),
        };
      } else if (ending === 'saved') {
        const message =
          'No blank line closes the last event. It may have been trimmed when the file was saved.';
        yield { message, event, severity: 'warning' };
      }
    }
  },
};
