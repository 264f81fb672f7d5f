import type { ChatFacts } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const sseNoIdOrRetry: Rule<ChatFacts> = {
  id: 'sse/no-id-or-retry',
  level: 'SHOULD',
  statement: 'A stream has no `id:` or `retry:` lines.',
  evidence: 'SSE allows them, but OpenAI sends neither.',
  *check({ streamed, refused, events }: ChatFacts): Iterable<Offence> {
    if (!streamed || refused) return;
    for (const { text, index } of events) {
      const field = /(?:^|\n)(id|retry):/.exec(text)?.[1];
      if (field)
        yield {
          message: `The stream should have no "${field}:" line, but this event has one.`,
          event: index,
        };
    }
  },
};
