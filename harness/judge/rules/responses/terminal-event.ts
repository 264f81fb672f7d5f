import { excerpt } from '../../../support/text.ts';
import { isSuccess } from '../../../wire/failure.ts';
import { TERMINAL_STATUSES } from '../../../wire/responses/assemble-response.ts';
import type { ResponsesFacts } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesTerminalEvent: Rule<ResponsesFacts> = {
  id: 'responses/terminal-event',
  level: 'MUST',
  statement:
    'The stream closes with one of `response.completed`, `response.incomplete` and `response.failed`, whose status matches.',
  evidence:
    'Open Responses asks for it. A buffered body must be a response with such a status. A success that is no response at all is reported here. A `response.failed` that has no status, or comes twice, is a warning.',
  *check({
    response: { events: typed, final },
    events,
    exchange,
    streamed,
    refused,
    interrupted,
    failure,
    known,
  }: ResponsesFacts): Iterable<Offence> {
    if (refused && (exchange.status === undefined || !isSuccess(exchange.status))) return;
    if (!final) {
      const event = events.at(-1)?.index;
      if (!streamed) {
        yield {
          message: `A success should be a response object, but the body is ${excerpt(events[0]?.text.trim() ?? '')}.`,
          event,
        };
      } else if (!interrupted || (typed.length === 0 && !failure)) {
        yield {
          message:
            'The stream should close with response.completed, .incomplete or .failed, but it just ends.',
          event,
        };
      }
      return;
    }
    const { status, background, output } = final.response;
    if (!streamed) {
      const isCancelled = status === 'cancelled' && known?.end === 'cancel';
      if (!TERMINAL_STATUSES.includes(final.status) && background !== true && !isCancelled) {
        yield {
          message: `The status should be completed, incomplete or failed, but it is ${shown(status)}.`,
          event: 0,
        };
      } else if (!Array.isArray(output) && !failure) {
        yield { message: `A response needs an output list, but it is ${shown(output)}.`, event: 0 };
      }
      return;
    }
    for (const { type, event } of typed) {
      if (event > final.event) {
        yield {
          message: `The stream has already closed, but response.${type} follows.`,
          event,
          ...(type === 'failed' && final.status === type && { severity: 'warning' }),
        };
      } else if (event === final.event && status !== type && known?.end !== 'cancel') {
        yield {
          message: `The status in response.${type} should be "${type}", but it is ${shown(status)}.`,
          event,
          ...(type === 'failed' && typeof status !== 'string' && { severity: 'warning' }),
        };
      }
    }
  },
};
