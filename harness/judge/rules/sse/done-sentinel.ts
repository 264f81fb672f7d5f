import { type ChatFacts, streamFinished } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const sseDoneSentinel: Rule<ChatFacts> = {
  id: 'sse/done-sentinel',
  level: 'MUST',
  severity: 'warning',
  statement: 'A stream that succeeds ends with `data: [DONE]`.',
  evidence:
    'The description of `stream_options` names it, and OpenAI always sends it. All four measured clients manage without, so it is a warning.',
  *check(facts: ChatFacts): Iterable<Offence> {
    if (streamFinished(facts) && facts.doneEvent === undefined) {
      yield {
        message: 'The stream should end with "data: [DONE]", but it ends here.',
        event: facts.events.length - 1,
      };
    }
  },
};
