import { isObject } from '../../../support/json.ts';
import type { ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const roleAssistant: Rule<ChatFacts> = {
  id: 'role/assistant',
  level: 'MUST',
  statement: 'Each choice states the role `assistant`, and no other.',
  evidence:
    'The message schema; for streams, what the official helpers need. A body that a content filter blocked may have no message.',
  *check({ choices, interrupted, streamed }: ChatFacts): Iterable<Offence> {
    for (const { parts, turn } of choices) {
      const stated = parts.filter(({ delta }) => delta.role);
      for (const { delta, event } of stated) {
        if (delta.role !== 'assistant')
          yield { message: `The role should be "assistant", but it is ${shown(delta.role)}.`, event };
      }
      for (const { event } of stated.length > 0 ? parts.filter(({ delta }) => delta.role === '') : [])
        yield {
          message: 'A delta with no role should leave it out, but here it is "".',
          event,
          kind: 'empty',
        };
      const isEmpty = !turn.content && !turn.reasoning && turn.calls.length === 0;
      if (stated.length > 0 || interrupted || (isEmpty && turn.finishReason === 'content_filter')) continue;
      yield {
        message: 'The choice should state the role "assistant", but it never states a role.',
        event: parts[0]?.event,
      };
    }
    if (streamed) return;
    for (const { parts, turn } of choices) {
      const [part] = parts;
      if (part?.delta.role && !isObject(part.entry.message) && turn.finishReason !== 'content_filter') {
        yield {
          message: `A buffered choice needs a message object, but it is ${shown(part.entry.message)}.`,
          event: part.event,
        };
      }
    }
  },
};
