import { type ChatFacts, indexOffences, missingIndexes } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallIndexPresent: Rule<ChatFacts> = {
  id: 'tool-call/index-present',
  level: 'MUST',
  statement: 'Each streamed fragment of a call has an integer `index`.',
  evidence: 'The one required field of a fragment in the chunk schema.',
  check(facts: ChatFacts): Iterable<Offence> {
    return indexOffences(facts, 'function', missingIndexes);
  },
};
