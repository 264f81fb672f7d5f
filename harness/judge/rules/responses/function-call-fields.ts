import type { ResponsesFacts } from '../../evidence/responses.ts';
import { type Rule, SHAPES_ALONE } from '../../rule.ts';

export const responsesFunctionCallFields: Rule<ResponsesFacts> = {
  id: 'responses/function-call-fields',
  level: 'MUST',
  statement:
    'A `function_call` item has a `call_id`, a `name` and a string `arguments` from the moment it is added.',
  evidence:
    'The schema of the item. `response.function_call_arguments.done` needs no name, since OpenAI sends none.',
  check: SHAPES_ALONE,
};
