import { asObject } from '../../../support/json.ts';
import { type MessagesFacts, streamedInput } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesToolInputOnce: Rule<MessagesFacts> = {
  id: 'messages/tool-input-once',
  level: 'SHOULD',
  severity: 'error',
  statement: 'The input of a call comes in its opening or in deltas, not in both.',
  evidence: 'Anthropic opens a streamed call with `{}`.',
  *check({ message }: MessagesFacts): Iterable<Offence> {
    for (const block of message.blocks) {
      if (
        block.type !== 'tool_use' ||
        Object.keys(asObject(block.opening.input)).length === 0 ||
        !streamedInput(block)
      )
        continue;
      yield {
        message: 'The input of a call should be sent once, but it is in the opening and in deltas.',
        event: block.event,
      };
    }
  },
};
