import { DONE } from '../../../wire/read-reply.ts';
import type { MessagesFacts } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesNoDoneSentinel: Rule<MessagesFacts> = {
  id: 'messages/no-done-sentinel',
  level: 'SHOULD',
  statement: 'A stream has no `data: [DONE]`.',
  evidence: "Anthropic sends none. It belongs to OpenAI's APIs.",
  *check({ events, message }: MessagesFacts): Iterable<Offence> {
    if (message.events.length === 0) return;
    for (const { data, index } of events) {
      if (data?.trim() === DONE)
        yield { message: 'A Messages stream has no [DONE], but this one does.', event: index };
    }
  },
};
