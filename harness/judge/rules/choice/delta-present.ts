import { isObject } from '../../../support/json.ts';
import { allParts, type ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const choiceDeltaPresent: Rule<ChatFacts> = {
  id: 'choice/delta-present',
  level: 'MUST',
  statement: 'Each choice in a chunk has a `delta` object, if only an empty one.',
  evidence: "The chunk schema. Azure's content filter reports are exempt.",
  *check(facts: ChatFacts): Iterable<Offence> {
    if (!facts.streamed) return;
    for (const { entry, event } of allParts(facts)) {
      if (!isObject(entry.delta))
        yield { message: `delta should be an object, but it is ${shown(entry.delta)}.`, event };
    }
  },
};
