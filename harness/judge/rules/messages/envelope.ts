import { excerpt } from '../../../support/text.ts';
import { isSuccess } from '../../../wire/failure.ts';
import type { MessagesFacts } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesEnvelope: Rule<MessagesFacts> = {
  id: 'messages/envelope',
  level: 'MUST',
  statement:
    'The message has a string `id` and `model`, the `type` `message`, the `role` `assistant` and a `content` list.',
  evidence: "The SDK's types. Ids need no prefix. A success that is no message at all is reported here.",
  *check({ streamed, refused, events, exchange, message }: MessagesFacts): Iterable<Offence> {
    const posesAsSuccess = exchange.status !== undefined && isSuccess(exchange.status);
    if (streamed || message.head || (refused && !posesAsSuccess)) return;
    yield {
      message: `A success should be a message, but the body is ${excerpt(events[0]?.text.trim() ?? '')}.`,
      event: 0,
    };
  },
};
