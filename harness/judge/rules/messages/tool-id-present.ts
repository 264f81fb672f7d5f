import { type Rule, SHAPES_ALONE } from '../../rule.ts';

export const messagesToolIdPresent: Rule = {
  id: 'messages/tool-id-present',
  level: 'MUST',
  statement: 'Each call has an `id` that is not empty.',
  evidence: "The SDK's types. It needs no prefix.",
  check: SHAPES_ALONE,
};
