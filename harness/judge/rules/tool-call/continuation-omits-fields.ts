import { asText, isAbsent } from '../../../support/json.ts';
import { allCalls, type ChatFacts } from '../../evidence/chat.ts';
import { shown, theCall } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

const GRAVEST = ['type', 'name', 'id'];

export const toolCallContinuationOmitsFields: Rule<ChatFacts> = {
  id: 'tool-call/continuation-omits-fields',
  level: 'MUST',
  statement:
    'Later fragments of a call have a `function` object. They leave out `id`, `type` and `name`, and do not send them as null or `""`.',
  evidence:
    'The chunk schema allows null for none of the three. A blank `id` alone is a warning. The schema allows a fragment without `function`, but an official stream helper breaks on it.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const call of allCalls(facts)) {
      for (const { entry, detail, event } of call.fragments.slice(1)) {
        const fields = Object.entries({ id: entry.id, type: entry.type, name: detail.name });
        const blanks = fields.filter(([, value]) => value !== undefined && !asText(value));
        if (call.kind === 'function' && isAbsent(entry.function)) {
          const message = `A later fragment of ${theCall(call)} needs a function object, but it is ${shown(entry.function)}.`;
          yield { message, event, kind: 'no-function' };
        }
        const [worst] = blanks
          .map(([field]) => field)
          .sort((a, b) => GRAVEST.indexOf(a) - GRAVEST.indexOf(b));
        if (!worst) continue;
        const sent = blanks.map(([field, value]) => `${field}: ${shown(value)}`).join(', ');
        yield {
          message: `A later fragment of ${theCall(call)} should leave out what it has no value for, but it sends ${sent}.`,
          event,
          ...(worst !== 'type' && { kind: worst, severity: worst === 'id' ? 'warning' : 'error' }),
        };
      }
    }
  },
};
