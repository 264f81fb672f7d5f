import { type ChatFacts, indexOffences, repeatsInChunk } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallIndexOncePerChunk: Rule<ChatFacts> = {
  id: 'tool-call/index-once-per-chunk',
  level: 'MUST',
  statement: 'A chunk has at most one entry for each call index.',
  evidence: 'OpenAI never sends two, and an official stream helper breaks on them.',
  check(facts: ChatFacts): Iterable<Offence> {
    return indexOffences(facts, 'function', repeatsInChunk);
  },
};
