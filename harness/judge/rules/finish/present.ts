import { asObject } from '../../../support/json.ts';
import type { ChatFacts } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const finishPresent: Rule<ChatFacts> = {
  id: 'finish/present',
  level: 'MUST',
  statement: 'Each choice gets a `finish_reason`.',
  evidence:
    'The body schema; for streams, what the official helpers need. None is owed after an error, nor after the `expires_at` with which OpenAI ends a stream of audio.',
  *check({ choices, interrupted, exchange }: ChatFacts): Iterable<Offence> {
    if (interrupted) return;
    const how = exchange.ending === 'reset' ? 'the connection broke before one came' : 'none came';
    for (const { turn, parts } of choices) {
      if (turn.finishReason !== null || parts.some(({ delta }) => asObject(delta.audio).expires_at)) continue;
      yield { message: `The choice needs a finish_reason, but ${how}.`, event: parts.at(-1)?.event };
    }
  },
};
