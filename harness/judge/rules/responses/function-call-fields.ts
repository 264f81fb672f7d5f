import { type ResponsesFacts, tellings } from '../../evidence/responses.ts';
import { shapeProblem } from '../../evidence/shape-problem.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesFunctionCallFields: Rule<ResponsesFacts> = {
  id: 'responses/function-call-fields',
  level: 'MUST',
  statement:
    'A `function_call` item has a `call_id`, a `name` and a string `arguments` from the moment it is added.',
  evidence:
    'The schema of the item. `response.function_call_arguments.done` needs no name, since OpenAI sends none.',
  breaks: 'Without a call_id, openai-node 7 throws and the AI SDK reports errors.',
  *check(facts: ResponsesFacts): Iterable<Offence> {
    for (const item of facts.response.items) {
      if (item.type !== 'function_call') continue;
      for (const { copy, event } of tellings(facts, item)) {
        const problem = shapeProblem('functionCallItem', copy);
        if (problem) yield { message: `In a function_call item, ${problem}.`, event };
      }
    }
  },
};
