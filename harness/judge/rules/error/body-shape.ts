import { asObject, type JsonObject } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { shown } from '../../evidence/wording.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const errorBodyShape: Rule = {
  id: 'error/body-shape',
  level: 'MUST',
  statement:
    'An error body is `{"error": {"message": "…"}}`, with `type`, `param` and `code` beside the message.',
  evidence:
    'The `ErrorResponse` schema. A missing message is an error; a fault in the other three is a warning, and `param` and `code` may be null.',
  *check({ refused, failure, form, events }: Facts): Iterable<Offence> {
    if (!refused) return;
    if (form !== 'json' || failure?.shape !== 'nested') {
      const body = excerpt(events[0]?.text.trim() ?? '');
      yield { message: `An error body should be {"error": {"message": …}}, but it is ${body}.`, event: 0 };
      return;
    }
    const problem = detailsProblem(asObject(asObject(events[0]?.json).error));
    if (problem) yield { message: `In the error, ${problem}.`, event: 0, severity: 'warning', kind: 'code' };
  },
};

function detailsProblem(error: JsonObject): string {
  return ['type', 'param', 'code']
    .filter((field) => typeof error[field] !== 'string' && (field === 'type' || error[field] !== null))
    .map(
      (field) =>
        `${field} should be a string${field === 'type' ? '' : ' or null'} and is ${shown(error[field])}`,
    )
    .join('; ');
}
