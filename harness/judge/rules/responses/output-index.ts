import { isResumed, type ResponsesFacts } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesOutputIndex: Rule<ResponsesFacts> = {
  id: 'responses/output-index',
  level: 'MUST',
  statement:
    'Items are numbered 0, 1, 2 and so on as they are added, and each event has the `output_index` of its item.',
  evidence: 'The official stream helpers use it as a position in an array. Items may finish in any order.',
  *check(facts: ResponsesFacts): Iterable<Offence> {
    const { items } = facts.response;
    const base = isResumed(facts) ? (items[0]?.index ?? 0) : 0;
    for (const [at, { index, events }] of items.entries()) {
      const position = base + at;
      const stray = index === position ? events.find(({ json }) => json.output_index !== index) : events[0];
      if (!stray) continue;
      yield {
        message: `output_index should be ${position}, but it is ${shown(stray.json.output_index)}.`,
        event: stray.event,
      };
    }
  },
};
