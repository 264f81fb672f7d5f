import { excerpt } from '../../../support/text.ts';
import type { ChatFacts } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const sseOnlyChunks: Rule<ChatFacts> = {
  id: 'sse/only-chunks',
  level: 'MUST',
  statement: 'Every data event is a chunk or an error. A keep-alive is a comment line.',
  evidence: "The chunk schema. Azure's content filter reports are accepted.",
  *check({ streamed, strangers, events }: ChatFacts): Iterable<Offence> {
    if (!streamed) return;
    for (const { event } of strangers) {
      yield {
        message: `Each data event should be a chunk, but this one is ${excerpt(events[event]?.data ?? '')}.`,
        event,
      };
    }
  },
};
