import { isAbsent } from '../../../support/json.ts';
import type { ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const usagePresent: Rule<ChatFacts> = {
  id: 'usage/present',
  level: 'SHOULD',
  statement: 'A buffered completion has `usage`.',
  evidence: 'The schema makes it optional, but OpenAI always sends it.',
  *check({ streamed, chunks, choices, interrupted }: ChatFacts): Iterable<Offence> {
    if (streamed || interrupted || choices.length === 0) return;
    const usage = chunks[0]?.json.usage;
    if (isAbsent(usage))
      yield { message: `The body should have usage, but it is ${shown(usage)}.`, event: 0 };
  },
};
