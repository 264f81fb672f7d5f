import { isObject } from '../../../support/json.ts';
import { TERMINAL_STATUSES } from '../../../wire/responses/assemble-response.ts';
import type { ResponsesFacts } from '../../evidence/responses.ts';
import { shapeProblem } from '../../evidence/shape-problem.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesUsage: Rule<ResponsesFacts> = {
  id: 'responses/usage',
  level: 'SHOULD',
  statement: 'The finished response has counts of input, output and total tokens.',
  evidence: 'The usage schema. The field is optional, and it is null before the end and after a failure.',
  *check({ response: { final }, interrupted }: ResponsesFacts): Iterable<Offence> {
    if (!final || interrupted || !TERMINAL_STATUSES.includes(final.status)) return;
    const { usage } = final.response;
    const problem = isObject(usage) ? shapeProblem('responsesUsage', usage) : `it is ${shown(usage)}`;
    if (problem)
      yield {
        message: `The response should have usage with three counts, but ${problem}.`,
        event: final.event,
      };
  },
};
