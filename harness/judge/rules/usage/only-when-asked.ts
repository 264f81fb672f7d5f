import { isObject } from '../../../support/json.ts';
import type { ChatFacts } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const usageOnlyWhenAsked: Rule<ChatFacts> = {
  id: 'usage/only-when-asked',
  level: 'MUST',
  severity: 'warning',
  statement: 'Without `include_usage`, a stream carries no usage.',
  evidence:
    "The description of `usage` in the chunk schema. Some of OpenAI's own captures break it and few clients mind, so it is a warning.",
  needs: ['request'],
  *check({ asked, streamed, chunks }: ChatFacts): Iterable<Offence> {
    if (!asked || asked.wantsUsage || !streamed) return;
    for (const { json, event } of chunks) {
      if (isObject(json.usage))
        yield { message: 'The request did not ask for usage, but this chunk carries it.', event };
    }
  },
};
