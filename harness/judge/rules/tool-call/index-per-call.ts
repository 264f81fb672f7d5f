import { type ChatFacts, indexOffences, sharedIndexes } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallIndexPerCall: Rule<ChatFacts> = {
  id: 'tool-call/index-per-call',
  level: 'MUST',
  statement: 'A call has one index, which no other call has.',
  evidence: 'The official stream helpers tell calls apart by index alone.',
  check(facts: ChatFacts): Iterable<Offence> {
    return indexOffences(facts, 'function', sharedIndexes);
  },
};
