import { excerpt } from '../../../support/text.ts';
import type { ChatFacts } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const sseNothingAfterDone: Rule<ChatFacts> = {
  id: 'sse/nothing-after-done',
  level: 'SHOULD',
  statement: '`[DONE]` is the last data event.',
  evidence: 'Clients disagree about what later data means. It is left out of the turn.',
  *check({ doneEvent, events }: ChatFacts): Iterable<Offence> {
    if (doneEvent === undefined) return;
    for (const { data, index } of events.slice(doneEvent + 1)) {
      if (data !== undefined)
        yield { message: `Nothing should follow [DONE], but ${excerpt(data)} does.`, event: index };
    }
  },
};
