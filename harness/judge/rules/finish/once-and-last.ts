import { objectsIn } from '../../../support/json.ts';
import type { ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const finishOnceAndLast: Rule<ChatFacts> = {
  id: 'finish/once-and-last',
  level: 'SHOULD',
  severity: 'error',
  statement: 'A choice finishes once, and gets no output after that.',
  evidence:
    'OpenAI always does so. The finishing chunk itself may carry output, and output after it is a warning.',
  *check({ choices }: ChatFacts): Iterable<Offence> {
    for (const { parts } of choices) {
      const finish = parts.findIndex(({ entry }) => entry.finish_reason);
      if (finish < 0) continue;
      for (const { entry, delta, event } of parts.slice(finish + 1)) {
        const hasText = delta.content || delta.refusal || delta.reasoning_content || delta.reasoning;
        if (entry.finish_reason) {
          yield {
            message: `The choice has already finished, but finishes again with ${shown(entry.finish_reason)}.`,
            event,
          };
        } else if (hasText || objectsIn(delta.tool_calls).length > 0) {
          yield {
            message: 'The choice has already finished, but more output follows.',
            event,
            severity: 'warning',
            kind: 'output',
          };
        }
      }
    }
  },
};
