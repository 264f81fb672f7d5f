import type { MessagesFacts } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesStartFirst: Rule<MessagesFacts> = {
  id: 'messages/start-first',
  level: 'MUST',
  statement: 'A stream opens with `message_start`, and has only one.',
  evidence:
    "Anthropic's streaming guide. Pings may come before it, and a stream may open with an error instead.",
  *check({ streamed, refused, failure, events, message }: MessagesFacts): Iterable<Offence> {
    if (!streamed || refused) return;
    const [first, ...later] = message.events;
    // An earlier event that cannot be read may have been the one.
    const isHidden = events.some(({ data, json }) => json === undefined && data?.includes('message_start'));
    if (first?.type !== 'message_start' && !isHidden && (first || !failure)) {
      const found = first ? `it opens with ${first.type}` : 'it has no event of this API';
      yield {
        message: `The stream should open with message_start, but ${found}.`,
        event: first?.event ?? events[0]?.index,
      };
    }
    for (const { type, event } of later) {
      if (type === 'message_start' && event !== message.head?.event)
        yield { message: 'A stream has one message_start, but here is another.', event };
    }
  },
};
