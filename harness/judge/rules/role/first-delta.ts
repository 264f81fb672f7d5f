import type { ChatFacts } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const roleFirstDelta: Rule<ChatFacts> = {
  id: 'role/first-delta',
  level: 'SHOULD',
  severity: 'error',
  statement: 'The role is in the first delta of each choice.',
  evidence:
    'OpenAI always sends it there, alone or with the first output. LangChain picks the class of the message from the first delta.',
  *check({ choices }: ChatFacts): Iterable<Offence> {
    for (const { parts } of choices) {
      const late = parts.find(({ delta }) => delta.role);
      if (late && late !== parts[0]) {
        yield {
          message: 'The role should be in the first delta, but it comes only here.',
          event: late.event,
        };
      }
    }
  },
};
