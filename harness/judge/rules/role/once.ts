import { type ChatFacts, isSpoken } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const roleOnce: Rule<ChatFacts> = {
  id: 'role/once',
  level: 'MUST',
  statement: 'Each choice sends its role once.',
  evidence:
    'The schema allows repeats, but openai-python joins them into "assistantassistant" and sends that role in its next request. `role: null` on later deltas is fine, and a reply with audio is exempt.',
  *check({ choices }: ChatFacts): Iterable<Offence> {
    for (const { parts } of choices.filter((choice) => !isSpoken(choice))) {
      for (const { event } of parts.filter(({ delta }) => delta.role === 'assistant').slice(1)) {
        yield { message: 'The role should be sent once, but this delta repeats it.', event };
      }
    }
  },
};
