import { isAbsent } from '../../../support/json.ts';
import { allParts, type ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const contentStringOrNull: Rule<ChatFacts> = {
  id: 'content/string-or-null',
  level: 'MUST',
  statement: '`content` is a string or null.',
  evidence: 'The schemas of the message and the delta allow no list of parts.',
  *check(facts: ChatFacts): Iterable<Offence> {
    for (const {
      delta: { content },
      event,
    } of allParts(facts)) {
      if (isAbsent(content) || typeof content === 'string') continue;
      yield { message: `content should be a string or null, but it is ${shown(content)}.`, event };
    }
  },
};
