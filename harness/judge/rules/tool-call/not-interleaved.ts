import { type ChatFacts, indexOffences, lateFragments } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallNotInterleaved: Rule<ChatFacts> = {
  id: 'tool-call/not-interleaved',
  level: 'MUST',
  statement: 'The arguments of one call are complete before the next call opens.',
  evidence: 'OpenAI never interleaves calls, and an official stream helper relies on that.',
  check(facts: ChatFacts): Iterable<Offence> {
    return facts.known?.interleavesCalls ? [] : indexOffences(facts, 'function', lateFragments);
  },
};
