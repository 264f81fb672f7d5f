import { duplicateIds } from '../../evidence/duplicate-ids.ts';
import type { Offence, ResponsesFacts, Rule } from '../../rule.ts';

export const responsesCallIdUnique: Rule<ResponsesFacts> = {
  id: 'responses/call-id-unique',
  level: 'SHOULD',
  statement: 'The calls of a response have different `call_id` values.',
  evidence: 'An output finds its call by `call_id`, which is not the id of the item.',
  check({ response }: ResponsesFacts): Iterable<Offence> {
    return duplicateIds(response.turn);
  },
};
