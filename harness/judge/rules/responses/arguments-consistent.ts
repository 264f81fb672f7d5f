import { disagreeingCopies, type ResponsesFacts } from '../../evidence/responses.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesArgumentsConsistent: Rule<ResponsesFacts> = {
  id: 'responses/arguments-consistent',
  level: 'MUST',
  statement:
    'The joined deltas, `response.function_call_arguments.done`, the done item and the final output have the same arguments.',
  evidence: 'The event schemas. Clients differ in which copy they read. Copies are compared as parsed JSON.',
  check(facts: ResponsesFacts): Iterable<Offence> {
    return disagreeingCopies(facts, 'function_call');
  },
};
