import { type ChatFacts, indexOffences, skippedIndexes } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallIndexContiguous: Rule<ChatFacts> = {
  id: 'tool-call/index-contiguous',
  level: 'MUST',
  statement: 'Streamed calls are numbered 0, 1, 2 and so on as they open.',
  evidence: 'The official stream helpers use the index as a position in an array.',
  check(facts: ChatFacts): Iterable<Offence> {
    return indexOffences(facts, 'function', skippedIndexes);
  },
};
