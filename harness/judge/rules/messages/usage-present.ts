import { type Rule, SHAPES_ALONE } from '../../rule.ts';

export const messagesUsagePresent: Rule = {
  id: 'messages/usage-present',
  level: 'MUST',
  statement:
    'The message counts `input_tokens` and `output_tokens`, and each `message_delta` counts `output_tokens`.',
  evidence:
    "The SDK's types, graded [field by field](#fields). A later count replaces an earlier one, and there is no total.",
  check: SHAPES_ALONE,
};
