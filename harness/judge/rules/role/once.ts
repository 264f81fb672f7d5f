import type { ChatFacts } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const roleOnce: Rule<ChatFacts> = {
  id: 'role/once',
  level: 'MUST',
  statement: 'Each choice sends its role once.',
  evidence:
    'The schema allows repeats, but an official stream helper breaks on them. `role: null` on later deltas is fine.',
  breaks: 'openai-python\'s stream helper joins the repeats into "assistantassistant".',
  *check({ choices }: ChatFacts): Iterable<Offence> {
    for (const { parts } of choices) {
      for (const { event } of parts.filter(({ delta }) => delta.role === 'assistant').slice(1)) {
        yield { message: 'The role should be sent once, but this delta repeats it.', event };
      }
    }
  },
};
