import { asText, isAbsent, isObject } from '../../../support/json.ts';
import { allCalls, allParts, type ChatFacts } from '../../evidence/chat.ts';
import { shown, theCall } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallType: Rule<ChatFacts> = {
  id: 'tool-call/type',
  level: 'MUST',
  statement:
    '`tool_calls` is a list of objects, and each call states its `type`: in a stream, on its first fragment.',
  evidence: 'The schema of a call. Later fragments may repeat the type.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const {
      delta: { tool_calls: list },
      event,
    } of allParts(facts)) {
      if (isAbsent(list) || (Array.isArray(list) && list.every(isObject))) continue;
      const found = Array.isArray(list)
        ? `one entry is ${shown(list.find((entry) => !isObject(entry)))}`
        : `it is ${shown(list)}`;
      yield { message: `tool_calls should be a list of call objects, but ${found}.`, event };
    }
    for (const call of allCalls(facts)) {
      const wrong = call.fragments.find(
        ({ entry: { type } }, at) => type !== call.kind && (at === 0 || asText(type)),
      );
      if (!wrong) continue;
      yield {
        message: `The type of ${theCall(call)} should be "${call.kind}", but it is ${shown(wrong.entry.type)}.`,
        event: wrong.event,
      };
    }
  },
};
