import { isAbsent, objectsIn } from '../../../support/json.ts';
import { type ChatFacts, streamFinished } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const usageStreamFinalChunk: Rule<ChatFacts> = {
  id: 'usage/stream-final-chunk',
  level: 'MUST',
  statement:
    'With `include_usage`, usage comes after the finish and before `[DONE]`, in a chunk with empty `choices`.',
  evidence:
    'The description of `stream_options`. Usage that is missing or erased is an error. Usage in the wrong place is a warning, since the measured clients accept it on the finishing chunk.',
  needs: ['request'],
  *check(facts: ChatFacts): Iterable<Offence> {
    const { asked, chunks, turns, doneEvent, events } = facts;
    if (!asked?.wantsUsage || !streamFinished(facts)) return;
    const carrier = chunks.findLast(({ json }) => !isAbsent(json.usage));
    if (!carrier) {
      yield {
        message: 'The request asked for usage, but no chunk carries it.',
        event: doneEvent ?? events.length - 1,
      };
      return;
    }
    const { json, event } = carrier;
    const eraser = chunks.find(
      (chunk) => chunk.event > event && chunk.json.usage === null && !chunk.json.moderation,
    );
    if (eraser) {
      yield {
        message: 'The usage should be the last word on it, but this chunk erases it with usage: null.',
        event: eraser.event,
        kind: 'erased',
      };
    } else if (objectsIn(json.choices).length > 0) {
      yield {
        message: 'Usage should come in a chunk with empty choices, but this chunk has a choice.',
        event,
        severity: 'warning',
        kind: 'with-choice',
      };
    } else if (turns.some(({ finishEvent = 0 }) => finishEvent > event)) {
      yield {
        message: 'Usage should come after the finish, but it comes before.',
        event,
        severity: 'warning',
      };
    }
  },
};
