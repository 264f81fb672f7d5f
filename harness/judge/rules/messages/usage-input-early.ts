import { asObject } from '../../../support/json.ts';
import { inputTokens } from '../../../wire/messages/assemble-message.ts';
import type { MessagesFacts } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesUsageInputEarly: Rule<MessagesFacts> = {
  id: 'messages/usage-input-early',
  level: 'SHOULD',
  statement: '`message_start` does not report an input of zero tokens that is corrected later.',
  evidence:
    'Anthropic gives the count at the start, and Claude Code is reported to size its context by it. Cached tokens count as input.',
  *check({ streamed, turns, message: { head } }: MessagesFacts): Iterable<Offence> {
    const counted = turns[0]?.usage?.promptTokens;
    if (!streamed || !head || !counted || inputTokens(asObject(head.json.usage)) !== 0) return;
    yield {
      message: `message_start should count the input, but it reports 0 of ${counted} tokens.`,
      event: head.event,
    };
  },
};
