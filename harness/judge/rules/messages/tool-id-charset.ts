import { CALL_ID } from '../../../wire/messages/to-messages-request.ts';
import { shown } from '../../evidence/wording.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const messagesToolIdCharset: Rule = {
  id: 'messages/tool-id-charset',
  level: 'SHOULD',
  statement: 'The id of a call has only letters, digits, `_` and `-`.',
  evidence: 'Anthropic refuses other ids in a history, so the conversation cannot move there.',
  *check({ turns }: Facts): Iterable<Offence> {
    for (const { id, event } of turns.flatMap((turn) => turn.calls)) {
      if (id === null || CALL_ID.test(id)) continue;
      yield {
        message: `The id of a call should have only letters, digits, _ and -, but it is ${shown(id)}.`,
        event,
      };
    }
  },
};
