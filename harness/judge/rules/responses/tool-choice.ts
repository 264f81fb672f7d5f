import { knownItems } from '../../evidence/response-items.ts';
import { toolChoiceOffences } from '../../evidence/tool-choice.ts';
import type { Offence, ResponsesFacts, Rule } from '../../rule.ts';

export const responsesToolChoice: Rule<ResponsesFacts> = {
  id: 'responses/tool-choice',
  level: 'MUST',
  statement: '`tool_choice` is obeyed: `none`, `required`, a named tool and `allowed_tools`.',
  evidence:
    'The schema of `tool_choice`, and Open Responses. A refusal and a turn that was cut short may have no call.',
  needs: ['request'],
  *check(facts: ResponsesFacts): Iterable<Offence> {
    // A hosted tool can satisfy a forced choice with an item that is no call of ours.
    if (knownItems(facts).length < facts.response.items.length && facts.response.turn.calls.length === 0)
      return;
    for (const form of ['none', 'required', 'named', 'allowed'] as const)
      yield* toolChoiceOffences(facts, form);
  },
};
