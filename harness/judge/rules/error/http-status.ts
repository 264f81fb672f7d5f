import { isSuccess } from '../../../wire/failure.ts';
import { requestDefect } from '../../evidence/request.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const errorHttpStatus: Rule = {
  id: 'error/http-status',
  level: 'SHOULD',
  severity: 'error',
  statement:
    'A request that is invalid from the start gets a 4xx, streamed or not, and an error never comes under a 200.',
  evidence:
    'OpenAI does so. An error under a 200 is an error, and the wrong status for an invalid request a warning. Only defects beyond doubt count, such as empty `messages` or a `tool_choice` that names no declared tool. An unknown model is not one.',
  needs: ['request', 'headers'],
  *check({ exchange: { status }, asked, failure, refused, known }: Facts): Iterable<Offence> {
    if (status === undefined) return;
    if (refused && isSuccess(status)) {
      yield {
        message: `An error needs an error status, but this one came under ${status}.`,
        event: failure?.event,
      };
      return;
    }
    const defect = asked && requestDefect(asked);
    // Other 5xx statuses tell of trouble that has nothing to do with the request.
    if (!defect || known?.end === 'error' || !(isSuccess(status) || status === 500)) return;
    yield {
      message: `The request deserves a 4xx because ${defect}, but it got ${status}.`,
      severity: 'warning',
      aboutMeaning: !failure,
    };
  },
};
