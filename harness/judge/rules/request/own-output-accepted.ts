import { objectsIn } from '../../../support/json.ts';
import { blamedFeature } from '../../evidence/request.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

const FIELDS = ['reasoning_content', 'reasoning', 'refusal'];

export const requestOwnOutputAccepted: Rule = {
  id: 'request/own-output-accepted',
  level: 'SHOULD',
  statement:
    'An assistant message is accepted as the server wrote it, with its reasoning and `refusal` fields.',
  evidence:
    'Clients send the message back whole. It takes a 400, 422 or 500 whose message names such a field of the history.',
  needs: ['request', 'headers'],
  *check(facts: Facts): Iterable<Offence> {
    const replies = objectsIn(facts.asked?.body.messages).filter(({ role }) => role === 'assistant');
    const fields = FIELDS.filter((field) => replies.some((reply) => field in reply));
    if (fields.length === 0) return;
    const words = new RegExp(`\\b(${fields.join('|')})\\b(?! (effort|model))`);
    yield* blamedFeature(facts, {
      feature: `an assistant message with ${fields.join(' and ')}`,
      words,
      mayDecline: false,
    });
  },
};
