import { type ChatFacts, indexOffences, repeatsInChunk } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallIndexOncePerChunk: Rule<ChatFacts> = {
  id: 'tool-call/index-once-per-chunk',
  level: 'MUST',
  statement: 'A chunk has at most one entry for each call index.',
  evidence:
    'OpenAI never sends two. An official stream helper breaks on them in the first chunk that has calls, when more such chunks follow. Elsewhere they are a warning.',
  check(facts: ChatFacts): Iterable<Offence> {
    return indexOffences(facts, 'function', repeatsInChunk);
  },
};
