import { asText } from '../../../support/json.ts';
import { STOP_REASONS } from '../../../wire/messages/assemble-message.ts';
import type { MessagesFacts } from '../../evidence/messages.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

const OPENAI_WORDS = ['stop', 'length', 'tool_calls', 'function_call', 'content_filter'];

export const messagesStopReason: Rule<MessagesFacts> = {
  id: 'messages/stop-reason',
  level: 'MUST',
  statement: 'The body, or the last `message_delta`, has a `stop_reason` of this API.',
  evidence:
    "The SDK's types. The list grows, so an unknown reason is a warning, unless it is one of OpenAI's words.",
  *check({ message, streamed, interrupted }: MessagesFacts): Iterable<Offence> {
    const { ending, head, events } = message;
    if (interrupted || (streamed ? !events.some(({ type }) => type === 'message_stop') : !head)) return;
    const { reason, event = events.at(-1)?.event } = ending ?? {};
    if (STOP_REASONS.has(asText(reason))) return;
    const isNew = asText(reason) !== '' && !OPENAI_WORDS.includes(asText(reason));
    yield {
      message: `stop_reason should be one such as "end_turn", "tool_use" or "max_tokens", but it is ${shown(reason)}.`,
      event,
      ...(isNew && { severity: 'warning' as const }),
    };
  },
};
