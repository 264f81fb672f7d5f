import { type Rule, SHAPES_ALONE } from '../../rule.ts';

export const envelopeShape: Rule = {
  id: 'envelope/shape',
  level: 'MUST',
  statement: 'Each field that a body, a chunk, a choice or a delta has is of the type that the API gives it.',
  evidence:
    'The schemas of the body and the chunk, for the fields that no other rule names. Graded [field by field](#fields).',
  check: SHAPES_ALONE,
};
