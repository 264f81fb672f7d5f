import type { ChatFacts } from '../../evidence/chat.ts';
import { isCutShort } from '../../evidence/cut-short.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallNamePresent: Rule<ChatFacts> = {
  id: 'tool-call/name-present',
  level: 'MUST',
  statement: 'Each function call has a `function.name` that is not empty.',
  evidence: 'The schema of a call.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const { turn, calls } of facts.choices) {
      for (const { kind, name, text, fragments, event } of calls) {
        const mayBeCut =
          facts.streamed && text === '' && fragments === calls.at(-1)?.fragments && isCutShort(facts, turn);
        if (kind !== 'function' || name.trim() || mayBeCut) continue;
        yield {
          message: `function.name should be a non-empty string, but it is ${shown(fragments[0].detail.name)}.`,
          event,
        };
      }
    }
  },
};
