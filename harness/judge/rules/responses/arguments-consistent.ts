import { disagreeingCopies, type ResponsesFacts } from '../../evidence/responses.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesArgumentsConsistent: Rule<ResponsesFacts> = {
  id: 'responses/arguments-consistent',
  level: 'MUST',
  statement:
    'The joined deltas, `response.function_call_arguments.done`, the done item and the final output have the same arguments.',
  evidence:
    'The event schemas. Clients differ in which copy they read, and copies are compared as parsed JSON. A wrong `function_call_arguments.done` alone is a warning. So are arguments that come in no delta, since the API promises none.',
  check(facts: ResponsesFacts): Iterable<Offence> {
    return disagreeingCopies(facts, 'function_call');
  },
};
