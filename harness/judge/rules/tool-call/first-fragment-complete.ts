import { isObject } from '../../../support/json.ts';
import { allCalls, type ChatFacts } from '../../evidence/chat.ts';
import { shown, theCall } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallFirstFragmentComplete: Rule<ChatFacts> = {
  id: 'tool-call/first-fragment-complete',
  level: 'SHOULD',
  severity: 'error',
  statement: 'The first fragment of a call has its id, type and name.',
  evidence: 'OpenAI always sends them together, and the AI SDK does not wait for a late name or id.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const call of allCalls(facts)) {
      const [first] = call.fragments;
      const { event } = first;
      if (call.kind === 'function' && call.name && !isObject(first.entry.function)) {
        const message = `The first fragment of ${theCall(call)} needs a function object, but it is ${shown(first.entry.function)}.`;
        yield { message, event, kind: 'no-function' };
        continue;
      }
      const late = (['id', 'name'] as const).filter((field) => call[field] && !first[field]).join(' and ');
      if (late)
        yield {
          message: `The first fragment of ${theCall(call)} should have its ${late}, but only a later one does.`,
          event,
        };
    }
  },
};
