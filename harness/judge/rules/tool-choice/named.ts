import { toolChoiceOffences } from '../../evidence/request.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const toolChoiceNamed: Rule = {
  id: 'tool-choice/named',
  level: 'MUST',
  statement: 'When `tool_choice` names a tool, that tool is called and no other.',
  evidence:
    'The schemas of a named function and a named custom tool. A refusal and a turn that was cut short may have no call.',
  needs: ['request'],
  check(facts: Facts): Iterable<Offence> {
    return toolChoiceOffences(facts, 'named');
  },
};
