import { EVENT_TYPE } from '../../../wire/messages/assemble-message.ts';
import type { MessagesFacts } from '../../evidence/messages.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesEventName: Rule<MessagesFacts> = {
  id: 'messages/event-name',
  level: 'MUST',
  statement: 'Every event has an `event:` line with a name that clients know.',
  evidence: "Anthropic's streaming guide. Its SDKs go by that line, and skip an event without it.",
  *check({ events, message }: MessagesFacts): Iterable<Offence> {
    for (const { event, type } of message.events) {
      const { name, carrier } = events[event] ?? {};
      if (carrier || EVENT_TYPE.test(name ?? '')) continue;
      yield {
        message: `A ${type} event needs the line "event: ${type}", but that is ${shown(name)}.`,
        event,
      };
    }
  },
};
