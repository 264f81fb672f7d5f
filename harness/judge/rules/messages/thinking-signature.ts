import { type MessagesFacts, settledBlocks } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesThinkingSignature: Rule<MessagesFacts> = {
  id: 'messages/thinking-signature',
  level: 'MUST',
  statement: 'A finished thinking block has a string `signature`, if only an empty one.',
  evidence: "The SDK's types. It is not verified. In a stream a missing one is a warning.",
  *check(facts: MessagesFacts): Iterable<Offence> {
    for (const { signature, event, start, isListed } of settledBlocks(facts, 'thinking')) {
      if (signature !== undefined || !(start || isListed)) continue;
      const message = 'A thinking block needs a string signature, but this one has none.';
      yield { message, event, ...(facts.streamed && { severity: 'warning' as const }) };
    }
  },
};
