import type { ChatFacts } from '../../evidence/chat.ts';
import { type Rule, SHAPES_ALONE } from '../../rule.ts';

export const envelopeRequiredFields: Rule<ChatFacts> = {
  id: 'envelope/required-fields',
  level: 'MUST',
  statement: 'Each body or chunk has a string `id`, a string `model` and an integer `created`.',
  evidence:
    'The schemas of the body and the chunk. Graded [field by field](#fields), so a missing `model` or `created` is a warning. The model need not be the one requested, and ids need no prefix.',
  check: SHAPES_ALONE,
};
