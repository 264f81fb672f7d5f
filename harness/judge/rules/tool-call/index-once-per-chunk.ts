import { type ChatFacts, indexOffences, repeatsInChunk } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallIndexOncePerChunk: Rule<ChatFacts> = {
  id: 'tool-call/index-once-per-chunk',
  level: 'MUST',
  statement: 'A chunk has at most one entry for each call index.',
  evidence: 'OpenAI never sends two, and an official stream helper breaks on them.',
  breaks: 'In the first chunk with calls, openai-python splits the call in two and garbles its arguments.',
  check(facts: ChatFacts): Iterable<Offence> {
    return indexOffences(facts, 'function', repeatsInChunk);
  },
};
