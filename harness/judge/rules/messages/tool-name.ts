import { type Rule, SHAPES_ALONE } from '../../rule.ts';

export const messagesToolName: Rule = {
  id: 'messages/tool-name',
  level: 'MUST',
  statement: 'Each call opens with a `name` that is not empty.',
  evidence: "The SDK's types.",
  check: SHAPES_ALONE,
};
