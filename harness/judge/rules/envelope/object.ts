import type { ChatFacts } from '../../evidence/chat.ts';
import { type Rule, SHAPES_ALONE } from '../../rule.ts';

export const envelopeObject: Rule<ChatFacts> = {
  id: 'envelope/object',
  level: 'MUST',
  statement: '`object` is `chat.completion` in a body and `chat.completion.chunk` in a stream.',
  evidence:
    'The schemas of the body and the chunk. No measured client reads it in a body, so there it is a warning.',
  check: SHAPES_ALONE,
};
