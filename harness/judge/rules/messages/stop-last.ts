import type { MessagesFacts } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesStopLast: Rule<MessagesFacts> = {
  id: 'messages/stop-last',
  level: 'MUST',
  statement: 'A stream closes with `message_stop` or an error, and nothing follows `message_stop`.',
  evidence: "Anthropic's streaming guide. A second `message_stop` is a warning.",
  *check({ message: { events }, interrupted }: MessagesFacts): Iterable<Offence> {
    const stop = events.findIndex(({ type }) => type === 'message_stop');
    const [last, next] = [events.at(-1), events[stop + 1]];
    if (stop < 0 && last && !interrupted) {
      yield { message: 'The stream should close with message_stop, but it just ends.', event: last.event };
    } else if (stop >= 0 && next) {
      yield {
        message: `The stream has already closed, but ${next.type} follows.`,
        event: next.event,
        ...(events.slice(stop).every(({ type }) => type === 'message_stop') && {
          severity: 'warning' as const,
        }),
      };
    }
  },
};
