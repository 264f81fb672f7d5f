import { excerpt } from '../../../support/text.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const errorMidStream: Rule = {
  id: 'error/mid-stream',
  level: 'SHOULD',
  severity: 'error',
  statement:
    'A failure during generation is reported: in a stream, as a data event with an `error` object. It never passes for a normal ending.',
  evidence:
    'The spec is silent, but all four measured clients show the message of this form. No finish reason or `[DONE]` is owed after it. A hidden failure is found only where the generation is known.',
  *check({ failure, refused, known, turns, events }: Facts): Iterable<Offence> {
    if (refused) return;
    if (failure?.shape === 'line') {
      yield {
        message: 'An error should be a data event, but this one is outside any "data:" line.',
        kind: 'line',
        event: failure.event,
      };
    } else if (failure?.shape === 'other') {
      yield {
        message: 'An error event should be {"error": {"message": …}}, but this one has another shape.',
        kind: 'flat',
        event: failure.event,
      };
    }
    if (failure || known?.end !== 'error') return;
    const [turn] = turns;
    if (!turn?.finishReason) {
      yield {
        message: 'Generation failed, but the reply just ends, with no error.',
        event: events.at(-1)?.index,
      };
    } else if (turn.finishReason !== 'error') {
      const message = `Generation failed, but the reply has no error and finishes with ${excerpt(turn.finishReason)}.`;
      yield { message, event: turn.finishEvent, aboutMeaning: true };
    }
  },
};
