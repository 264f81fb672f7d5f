import { asObject } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { shapeProblem } from '../../evidence/shape-problem.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const errorBodyShape: Rule = {
  id: 'error/body-shape',
  level: 'MUST',
  statement:
    'An error body is `{"error": {"message": "…"}}`, with `type`, `param` and `code` beside the message.',
  evidence:
    'The `ErrorResponse` schema. A missing message is an error; a fault in the other three is a warning, and `param` and `code` may be null.',
  breaks:
    'openai-node 6 and the AI SDK lose the text of a {"detail": …} body. A numeric code troubles no measured client.',
  *check({ refused, failure, form, events }: Facts): Iterable<Offence> {
    if (!refused) return;
    if (form !== 'json' || failure?.shape !== 'nested') {
      const body = excerpt(events[0]?.text.trim() ?? '');
      yield { message: `An error body should be {"error": {"message": …}}, but it is ${body}.`, event: 0 };
      return;
    }
    const problem = shapeProblem('errorDetails', asObject(asObject(events[0]?.json).error));
    if (problem) yield { message: `In the error, ${problem}.`, event: 0, severity: 'warning' };
  },
};
