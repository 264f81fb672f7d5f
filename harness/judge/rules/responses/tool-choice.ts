import type { Rule } from '../../rule.ts';
import { toolChoiceAllowedTools } from '../tool-choice/allowed-tools.ts';
import { toolChoiceNamed } from '../tool-choice/named.ts';
import { toolChoiceNone } from '../tool-choice/none.ts';
import { toolChoiceRequired } from '../tool-choice/required.ts';

const FORMS = [toolChoiceNone, toolChoiceRequired, toolChoiceNamed, toolChoiceAllowedTools];

export const responsesToolChoice: Rule = {
  id: 'responses/tool-choice',
  level: 'MUST',
  statement: '`tool_choice` is obeyed: `none`, `required`, a named tool and `allowed_tools`.',
  evidence:
    'The schema of `tool_choice`, and Open Responses. A refusal and a turn that was cut short may have no call.',
  needs: ['request'],
  replaces: FORMS,
  check: (facts) => FORMS.flatMap((rule) => [...rule.check(facts)]),
};
