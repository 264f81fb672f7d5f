import { runsPastGeneration } from '../../evidence/cut-short.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const limitTokenCap: Rule = {
  id: 'limit/token-cap',
  level: 'MUST',
  statement:
    'No choice has more tokens, reasoning included, than `max_completion_tokens` or `max_tokens` allows.',
  evidence:
    'The descriptions of both fields. It goes by the reported usage, or by text past the point where a known generation reached the limit. A 4xx for either field is fine.',
  needs: ['request'],
  *check(facts: Facts): Iterable<Offence> {
    const { asked, turns, known } = facts;
    const [turn] = turns;
    const limit = asked?.tokenLimit;
    if (!turn || limit === undefined || facts.ranOwnTool) return;
    const used = turn.usage?.completionTokens ?? 0;
    // A gateway that stopped in time may count the same text with another tokenizer.
    const mayBeRecount = known && turn.finishReason === 'length' && (known.completionTokens ?? 0) <= limit;
    if (used > limit * turns.length && !mayBeRecount) {
      const message = `The request allows ${limit} tokens for each choice, but usage reports ${used}.`;
      yield { message, event: turn.finishEvent, aboutMeaning: turn.finishReason !== 'length' };
    } else if (known?.end === 'length' && runsPastGeneration(facts, turn)) {
      yield {
        message: `The request allows ${limit} tokens, but the content goes on past them.`,
        event: turn.finishEvent,
        aboutMeaning: true,
      };
    }
  },
};
