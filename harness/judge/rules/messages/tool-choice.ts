import type { Rule } from '../../rule.ts';
import { toolChoiceNamed } from '../tool-choice/named.ts';
import { toolChoiceNone } from '../tool-choice/none.ts';
import { toolChoiceParallelFalse } from '../tool-choice/parallel-false.ts';
import { toolChoiceRequired } from '../tool-choice/required.ts';

const FORMS = [toolChoiceNone, toolChoiceRequired, toolChoiceNamed, toolChoiceParallelFalse];

export const messagesToolChoice: Rule = {
  id: 'messages/tool-choice',
  level: 'MUST',
  statement: '`tool_choice` is obeyed: `none`, `any`, a named `tool` and `disable_parallel_tool_use`.',
  evidence: "The SDK's types. A turn that was cut short may have no call.",
  needs: ['request'],
  replaces: FORMS,
  check: (facts) => FORMS.flatMap((rule) => [...rule.check(facts)]),
};
