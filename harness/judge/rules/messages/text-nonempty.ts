import { asObject } from '../../../support/json.ts';
import { type MessagesFacts, settledBlocks } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesTextNonempty: Rule<MessagesFacts> = {
  id: 'messages/text-nonempty',
  level: 'SHOULD',
  statement: 'No text block is empty.',
  evidence: 'Anthropic sends none, and refuses one that a client sends back.',
  *check(facts: MessagesFacts): Iterable<Offence> {
    for (const { text, opening, deltas, event } of settledBlocks(facts, 'text')) {
      const isPlain = opening.text === '' && deltas.every(({ json }) => asObject(json.delta).text === '');
      if (text === '' && isPlain)
        yield { message: 'A text block should have text, but this one is empty.', event };
    }
  },
};
