import type { ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const envelopeObject: Rule<ChatFacts> = {
  id: 'envelope/object',
  level: 'MUST',
  statement: '`object` is `chat.completion` in a body and `chat.completion.chunk` in a stream.',
  evidence: 'The schemas of the body and the chunk.',
  breaks: 'openai-python skips chunks with another value, and its stream helper then throws.',
  *check({ chunks, streamed }: ChatFacts): Iterable<Offence> {
    const expected = streamed ? 'chat.completion.chunk' : 'chat.completion';
    for (const { json, event } of chunks) {
      if (json.object !== expected)
        yield { message: `object should be "${expected}", but it is ${shown(json.object)}.`, event };
    }
  },
};
