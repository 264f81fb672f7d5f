import { EVENT_TYPE } from '../../../wire/messages/assemble-message.ts';
import type { MessagesFacts } from '../../evidence/messages.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesEventNameMatches: Rule<MessagesFacts> = {
  id: 'messages/event-name-matches',
  level: 'MUST',
  severity: 'warning',
  statement: 'The `event:` line equals the `type` in the data.',
  evidence:
    "Anthropic's streaming guide. Clients act on `type`, so another known name on the line is a warning, and a wrong `type` an error.",
  *check({ events, message }: MessagesFacts): Iterable<Offence> {
    for (const { event, type, json } of message.events) {
      const name = events[event]?.name ?? '';
      if (!EVENT_TYPE.test(name) || name === json.type) continue;
      const found = `The event: line should equal the type in the data, but the line is ${shown(name)} and the type is ${shown(json.type)}.`;
      yield { message: found, event, ...(type !== json.type && { severity: 'error' as const }) };
    }
  },
};
