import { asObject, asText } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { shown } from '../../evidence/wording.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';
import { errorBodyShape } from '../error/body-shape.ts';

export const messagesErrorShape: Rule = {
  id: 'messages/error-shape',
  level: 'SHOULD',
  severity: 'error',
  statement:
    'An error is `{"type": "error", "error": {"type": …, "message": …}}`, and in a stream it comes under `event: error`.',
  evidence:
    "Anthropic's guides to errors and to streaming. The AI SDK loses the message of an error in OpenAI's form, and Anthropic's SDK skips an error event without its line.",
  replaces: [errorBodyShape],
  *check({ failure, refused, events }: Facts): Iterable<Offence> {
    const wire = failure && events[failure.event ?? 0];
    // An error outside any data event, or with no message, is for error/mid-stream to report.
    if (!failure || (!refused && failure.shape !== 'nested')) return;
    const { type, error } = asObject(wire?.json);
    const event = wire?.index;
    if (!refused && wire?.name !== 'error') {
      yield {
        message: `An error in a stream needs the line "event: error", but that is ${shown(wire?.name)}.`,
        event,
        severity: 'error',
      };
    } else if (type !== 'error' || failure.shape !== 'nested' || !asText(asObject(error).type)) {
      const found = excerpt(wire?.data?.trim() ?? '');
      yield {
        message: `An error should be {"type": "error", "error": {"type": …, "message": …}}, but it is ${found}.`,
        event,
      };
    }
  },
};
