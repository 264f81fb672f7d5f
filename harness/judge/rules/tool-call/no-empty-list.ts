import { allParts, type ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallNoEmptyList: Rule<ChatFacts> = {
  id: 'tool-call/no-empty-list',
  level: 'SHOULD',
  statement: 'Where there are no calls, `tool_calls` is left out, not `[]` or null.',
  evidence: 'OpenAI leaves it out, and null fails the schema. All four measured clients accept both.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const {
      delta: { tool_calls: list },
      event,
    } of allParts(facts)) {
      if (list === null || (Array.isArray(list) && list.length === 0)) {
        yield { message: `With no calls, tool_calls should be left out, but it is ${shown(list)}.`, event };
      }
    }
  },
};
