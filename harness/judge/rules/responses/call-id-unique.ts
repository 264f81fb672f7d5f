import type { Rule } from '../../rule.ts';
import { toolCallIdUnique } from '../tool-call/id-unique.ts';

export const responsesCallIdUnique: Rule = {
  id: 'responses/call-id-unique',
  level: 'SHOULD',
  severity: 'error',
  statement: 'The calls of a response have different `call_id` values.',
  evidence:
    'An output finds its call by `call_id`, which is not the id of the item. One from the history is a warning.',
  replaces: [toolCallIdUnique],
  check: toolCallIdUnique.check,
};
