import { objectsIn } from '../../../support/json.ts';
import { blamedFeature } from '../../evidence/request.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

const ROLE_WORDS = /\bdeveloper\b|(unknown|unexpected|invalid|unsupported) (message )?role/i;
const PART_WORDS = /\bcontent\b.{0,60}\b(string|array|list|parts?)\b|concatenate str \(not "list"\)/i;

export const requestRolesAndParts: Rule = {
  id: 'request/roles-and-parts',
  level: 'MUST',
  statement: 'The `developer` role is accepted, and so is content as a list of text parts in every role.',
  evidence:
    'The schemas of the messages. OpenAI itself refuses roles for some models, so a 4xx counts as unsupported. It takes a 500 whose message points at the role or the parts.',
  needs: ['request', 'headers'],
  *check(facts: Facts): Iterable<Offence> {
    const messages = objectsIn(facts.asked?.body.messages);
    if (messages.some(({ role }) => role === 'developer')) {
      yield* blamedFeature(facts, { feature: 'the developer role', words: ROLE_WORDS, mayDecline: true });
    }
    const parts = messages.flatMap(({ content }) => objectsIn(content));
    if (parts.length > 0 && parts.every(({ type, text }) => type === 'text' && typeof text === 'string')) {
      yield* blamedFeature(facts, {
        feature: 'content as a list of text parts',
        words: PART_WORDS,
        mayDecline: true,
      });
    }
  },
};
