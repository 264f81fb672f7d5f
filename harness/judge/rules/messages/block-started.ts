import type { MessagesFacts } from '../../evidence/messages.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesBlockStarted: Rule<MessagesFacts> = {
  id: 'messages/block-started',
  level: 'MUST',
  statement: 'Each delta and each stop names a block that is open.',
  evidence: "Anthropic's streaming guide.",
  *check({ message, interrupted }: MessagesFacts): Iterable<Offence> {
    if (interrupted) return;
    for (const { type, json, event } of message.strays) {
      yield {
        message: `${type} should name an open block, but none has the index ${shown(json.index)} here.`,
        event,
      };
    }
  },
};
