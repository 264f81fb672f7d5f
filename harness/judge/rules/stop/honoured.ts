import { excerpt } from '../../../support/excerpt.ts';
import { eventAt } from '../../../wire/build-turn.ts';
import { runsPastGeneration } from '../../evidence/cut-short.ts';
import type { ChatFacts, Offence, Rule } from '../../rule.ts';

const MAX_SEQUENCES = 4;

export const stopHonoured: Rule<ChatFacts> = {
  id: 'stop/honoured',
  level: 'MUST',
  statement: 'Generation ends at a stop sequence, which is left out of the content.',
  evidence: 'The `stop` field of the request. The joined text is searched, since a sequence can span tokens.',
  needs: ['request'],
  *check(facts: ChatFacts): Iterable<Offence> {
    const { asked, turns, known } = facts;
    if (!asked || asked.stops.length === 0) return;
    for (const turn of turns) {
      const sequence = asked.stops.slice(0, MAX_SEQUENCES).find((stop) => turn.content.includes(stop));
      if (sequence !== undefined) {
        const event = eventAt(turn, 'content', turn.content.indexOf(sequence));
        yield {
          message: `The content should end before the stop sequence ${excerpt(sequence)}, but it holds it.`,
          event,
          aboutMeaning: true,
        };
      } else if (known?.end === 'stop' && runsPastGeneration(facts, turn)) {
        const message = `The content should end at the stop sequence, but it goes on: ${excerpt(turn.content.trim().slice(known.text.trim().length))}.`;
        yield { message, event: turn.finishEvent, aboutMeaning: true };
      }
    }
  },
};
