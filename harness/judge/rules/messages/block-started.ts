import type { MessagesFacts } from '../../evidence/messages.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesBlockStarted: Rule<MessagesFacts> = {
  id: 'messages/block-started',
  level: 'MUST',
  statement: 'Each delta and each stop names a block that is open.',
  evidence: "Anthropic's streaming guide. A stop that is sent twice is a warning.",
  *check({ message, interrupted }: MessagesFacts): Iterable<Offence> {
    if (interrupted) return;
    const started = new Set(message.blocks.flatMap(({ start }) => (start ? [start.json.index] : [])));
    for (const { type, json, event } of message.strays) {
      const isRepeat = type === 'content_block_stop' && started.has(json.index);
      yield {
        message: `${type} should name an open block, but none has the index ${shown(json.index)} here.`,
        event,
        ...(isRepeat && { severity: 'warning' as const }),
      };
    }
  },
};
