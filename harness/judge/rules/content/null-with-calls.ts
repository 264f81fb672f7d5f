import type { ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const contentNullWithCalls: Rule<ChatFacts> = {
  id: 'content/null-with-calls',
  level: 'SHOULD',
  statement: 'A buffered message with calls and no text has `content: null`.',
  evidence: 'OpenAI always sends null there. All four measured clients accept a missing key.',
  *check({ choices, streamed }: ChatFacts): Iterable<Offence> {
    if (streamed) return;
    for (const { parts, calls } of choices) {
      const content = parts[0]?.delta.content;
      if (calls.length > 0 && (content === undefined || content === '')) {
        yield {
          message: `Beside calls alone, content should be null, but it is ${shown(content)}.`,
          event: 0,
        };
      }
    }
  },
};
