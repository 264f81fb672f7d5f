import { objectsIn } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const toolCallIdUnique: Rule = {
  id: 'tool-call/id-unique',
  level: 'SHOULD',
  severity: 'error',
  statement: 'The calls of a choice have different ids, and preferably none from earlier turns.',
  evidence:
    "The spec does not say so, but a result finds its call by id alone, so a duplicate within a turn is an error. An id from the request's history is a warning.",
  *check({ turns, asked }: Facts): Iterable<Offence> {
    const history = objectsIn(asked?.body.messages).flatMap((message) => objectsIn(message.tool_calls));
    const earlier = new Set(history.map((call) => call.id));
    for (const turn of turns) {
      const seen = new Set<string>();
      for (const { id, event } of turn.calls) {
        if (id === null) continue;
        if (seen.has(id))
          yield { message: `Each call needs an id of its own, but ${excerpt(id)} is used again.`, event };
        seen.add(id);
        if (!earlier.has(id)) continue;
        yield {
          message: `A new call should have a new id, but an earlier turn has ${excerpt(id)} too.`,
          event,
          severity: 'warning',
        };
      }
    }
  },
};
