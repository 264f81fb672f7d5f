import type { MessagesFacts } from '../../evidence/messages.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesBlockIndex: Rule<MessagesFacts> = {
  id: 'messages/block-index',
  level: 'MUST',
  statement: 'Blocks are numbered 0, 1, 2 and so on as they start.',
  evidence:
    "Anthropic's streaming guide. Its SDKs use the index as a position in a list. Blocks that `message_start` lists are counted first.",
  *check({ message }: MessagesFacts): Iterable<Offence> {
    for (const [position, { start }] of message.blocks.entries()) {
      if (!start || start.json.index === position) continue;
      yield {
        message: `The block's index should be ${position}, but it is ${shown(start.json.index)}.`,
        event: start.event,
      };
    }
  },
};
