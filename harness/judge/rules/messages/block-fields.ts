import { type Rule, SHAPES_ALONE } from '../../rule.ts';

export const messagesBlockFields: Rule = {
  id: 'messages/block-fields',
  level: 'MUST',
  statement:
    'A text block has a string `text`, a thinking block a string `thinking` and a call an `input`, also as they open.',
  evidence: "The SDK's types, graded [field by field](#fields). Blocks of other types are passed over.",
  check: SHAPES_ALONE,
};
