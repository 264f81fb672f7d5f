import { excerpt } from '../../../support/text.ts';
import { allCalls, type ChatFacts } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const toolCallArgumentsIncremental: Rule<ChatFacts> = {
  id: 'tool-call/arguments-incremental',
  level: 'MUST',
  statement: 'Each fragment adds to the arguments and repeats nothing.',
  evidence:
    'Every measured client joins the fragments. It is reported only when they are broken JSON joined, and whole once the repeat is taken out. A replay knows what the model wrote, and never blames the server for a repeat that stands there.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const call of allCalls(facts)) {
      if (call.resentAt === undefined) continue;
      const joined = excerpt(call.fragments.map(({ text }) => text).join(''));
      yield {
        message: `Fragments should only add to the arguments, but this one starts over, so clients get ${joined}.`,
        event: call.resentAt,
      };
    }
  },
};
