import { asText, isAbsent } from '../../../support/json.ts';
import { allParts, type ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

const REASONS = ['stop', 'length', 'tool_calls', 'content_filter', 'function_call'];

export const finishKnownValue: Rule<ChatFacts> = {
  id: 'finish/known-value',
  level: 'MUST',
  statement:
    '`finish_reason` is `stop`, `length`, `tool_calls`, `content_filter` or `function_call`, and null before the end.',
  evidence:
    'The enums of both schemas. An unfinished chunk may leave the key out, and `""` there is a warning.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const {
      entry: { finish_reason: reason },
      event,
    } of allParts(facts)) {
      if (isAbsent(reason) || REASONS.includes(asText(reason))) continue;
      yield {
        message: `finish_reason should be null or one of ${REASONS.join(', ')}, but it is ${shown(reason)}.`,
        event,
        ...(reason === '' && facts.streamed && { severity: 'warning', kind: 'empty' }),
      };
    }
  },
};
