import { type MessagesFacts, settledBlocks } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesBlockStopped: Rule<MessagesFacts> = {
  id: 'messages/block-stopped',
  level: 'MUST',
  statement: 'Each block is closed by `content_block_stop`.',
  evidence:
    "Anthropic's streaming guide. Anthropic itself leaves the last block open when the turn is cut, so that passes. Clients lose only a call, so any other block is a warning.",
  *check(facts: MessagesFacts): Iterable<Offence> {
    for (const { type, start, stop, deltas } of settledBlocks(facts)) {
      if (!start || stop) continue;
      yield {
        message: `The ${type} block needs content_block_stop, but it never comes.`,
        event: (deltas.at(-1) ?? start).event,
        ...(type !== 'tool_use' && { severity: 'warning' as const }),
      };
    }
  },
};
