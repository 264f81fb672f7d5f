import type { Facts, Offence, Rule } from '../../rule.ts';

export const sseEventTerminated: Rule = {
  id: 'sse/event-terminated',
  level: 'MUST',
  statement: 'Every event, including the last, is followed by a blank line.',
  evidence:
    'The SSE format. At the very end of a saved file it is a warning, because editors and shells trim the last line.',
  breaks:
    'No client gets any text from events parted by single newlines. openai-node 6, openai-python and the AI SDK drop an unclosed last event.',
  *check({ events, exchange: { ending }, refused }: Facts): Iterable<Offence> {
    if (refused) return;
    for (const { index: event, data, carrier, terminated } of events) {
      if (terminated || data === undefined || carrier) continue;
      if (event < events.length - 1) {
        yield { message: 'A blank line should close this event, but the next one follows at once.', event };
      } else if (ending === 'complete') {
        yield { message: 'A blank line should close the last event, but the body ends without one.', event };
      } else if (ending === 'saved') {
        const message =
          'No blank line closes the last event. It may have been trimmed when the file was saved.';
        yield { message, event, severity: 'warning' };
      }
    }
  },
};
