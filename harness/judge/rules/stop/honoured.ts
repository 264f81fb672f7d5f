import { excerpt } from '../../../support/text.ts';
import { eventAt } from '../../../wire/turn.ts';
import { runsPastGeneration } from '../../evidence/cut-short.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

const MAX_SEQUENCES = 4;

export const stopHonoured: Rule = {
  id: 'stop/honoured',
  level: 'MUST',
  statement: 'Generation ends at a stop sequence, which is left out of the content.',
  evidence:
    'The `stop` field of the request. The joined text is searched, since a sequence can span tokens. The text on both sides of a call can join into a sequence with whitespace that the model never wrote, so that is a warning where the generation is unknown.',
  needs: ['request'],
  *check(facts: Facts): Iterable<Offence> {
    const { asked, turns, known } = facts;
    if (!asked || asked.stops.length === 0) return;
    for (const turn of turns) {
      const held = asked.stops.slice(0, MAX_SEQUENCES).filter((stop) => turn.content.includes(stop));
      const certain = held.find((stop) => known || turn.calls.length === 0 || !/\s/.test(stop));
      const sequence = certain ?? held[0];
      if (sequence !== undefined) {
        yield {
          message: certain
            ? `The content should end before the stop sequence ${excerpt(sequence)}, but it holds it.`
            : `The content holds the stop sequence ${excerpt(sequence)}. That is a fault unless it formed where a call was taken out.`,
          event: eventAt(turn, 'content', turn.content.indexOf(sequence)),
          severity: certain ? 'error' : 'warning',
          aboutMeaning: true,
        };
      } else if (known?.end === 'stop' && runsPastGeneration(facts, turn)) {
        const message = `The content should end at the stop sequence, but it goes on: ${excerpt(turn.content.trim().slice(known.text.trim().length))}.`;
        yield { message, event: turn.finishEvent, aboutMeaning: true };
      }
    }
  },
};
