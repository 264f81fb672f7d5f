import { toolChoiceOffences } from '../../evidence/request.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const toolChoiceAllowedTools: Rule = {
  id: 'tool-choice/allowed-tools',
  level: 'MUST',
  statement:
    'With `allowed_tools`, only the listed tools are called, and at least one in the mode `required`.',
  evidence: 'The schema of `allowed_tools`.',
  needs: ['request'],
  check(facts: Facts): Iterable<Offence> {
    return toolChoiceOffences(facts, 'allowed');
  },
};
