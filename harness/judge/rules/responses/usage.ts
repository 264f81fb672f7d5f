import { isAbsent } from '../../../support/json.ts';
import { TERMINAL_STATUSES } from '../../../wire/responses/assemble-response.ts';
import type { ResponsesFacts } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesUsage: Rule<ResponsesFacts> = {
  id: 'responses/usage',
  level: 'SHOULD',
  statement: 'The finished response has counts of input, output and total tokens.',
  evidence:
    'The usage schema. The field is optional, so no usage at all is a warning, and it is null before the end and after a failure. Usage that is there is graded [field by field](#fields).',
  *check({ response: { final }, interrupted }: ResponsesFacts): Iterable<Offence> {
    if (!final || interrupted || !TERMINAL_STATUSES.includes(final.status)) return;
    const { usage } = final.response;
    if (isAbsent(usage))
      yield { message: `The response should have usage, but it is ${shown(usage)}.`, event: final.event };
  },
};
