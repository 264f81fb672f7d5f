import { asText } from '../../../support/json.ts';
import { allCalls, type ChatFacts } from '../../evidence/chat.ts';
import { shown, theCall } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallContinuationOmitsFields: Rule<ChatFacts> = {
  id: 'tool-call/continuation-omits-fields',
  level: 'MUST',
  statement:
    'Later fragments of a call leave out `id`, `type` and `name`, and do not send them as null or `""`.',
  evidence: 'The chunk schema allows null for none of the three.',
  breaks:
    'A null or empty type makes openai-python throw. With strict tools, so does openai-node 7, also for such a name.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const call of allCalls(facts)) {
      for (const { entry, detail, event } of call.fragments.slice(1)) {
        const fields = Object.entries({ id: entry.id, type: entry.type, name: detail.name });
        const blanks = fields.filter(([, value]) => value !== undefined && !asText(value));
        if (blanks.length === 0) continue;
        const sent = blanks.map(([field, value]) => `${field}: ${shown(value)}`).join(', ');
        yield {
          message: `A later fragment of ${theCall(call)} should leave out what it has no value for, but it sends ${sent}.`,
          event,
        };
      }
    }
  },
};
