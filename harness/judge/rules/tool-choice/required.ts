import { toolChoiceOffences } from '../../evidence/request.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const toolChoiceRequired: Rule = {
  id: 'tool-choice/required',
  level: 'MUST',
  statement: 'With `tool_choice: "required"` there is at least one call.',
  evidence: 'The description of `tool_choice`. A refusal and a turn that was cut short are exempt.',
  needs: ['request'],
  check(facts: Facts): Iterable<Offence> {
    return toolChoiceOffences(facts, 'required');
  },
};
