import type { Rule } from '../../rule.ts';
import { toolCallIdUnique } from '../tool-call/id-unique.ts';

export const messagesToolIdUnique: Rule = {
  id: 'messages/tool-id-unique',
  level: 'MUST',
  statement: 'The calls of a message have different ids.',
  evidence:
    "A result finds its call by id alone, and Anthropic refuses a history with two of one id. An id from the request's history is a warning.",
  replaces: [toolCallIdUnique],
  check: toolCallIdUnique.check,
};
