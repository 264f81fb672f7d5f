import type { MessagesFacts } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesBlocksSequential: Rule<MessagesFacts> = {
  id: 'messages/blocks-sequential',
  level: 'SHOULD',
  statement: 'A block stops before the next one starts.',
  evidence: 'Anthropic always does so.',
  *check({ message: { blocks } }: MessagesFacts): Iterable<Offence> {
    for (const [position, { type, stop }] of blocks.entries()) {
      const next = blocks[position + 1]?.start;
      if (!stop || !next || stop.event < next.event) continue;
      yield {
        message: `The ${type} block should stop before the next one starts, but it stops later.`,
        event: next.event,
      };
    }
  },
};
