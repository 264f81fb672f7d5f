import { asIndex } from '../../../support/json.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const usageCounts: Rule = {
  id: 'usage/counts',
  level: 'MUST',
  severity: 'warning',
  statement:
    'Usage has whole counts of prompt, completion and total tokens, and the first two add up to the third.',
  evidence:
    'The usage schema. A missing or wrong total is a warning, and the other counts are graded [field by field](#fields). Where the number of generated tokens is known, a count that differs from it by more than one, for the end token, is an error.',
  *check({ totals, known, asked, interrupted, turns }: Facts): Iterable<Offence> {
    for (const { prompt, completion, total, event } of totals) {
      if (![prompt, completion, total].every((count) => (asIndex(count) ?? -1) >= 0)) continue;
      const sum = Number(prompt) + Number(completion);
      if (sum === total) continue;
      yield {
        message: `total_tokens should be ${sum}, the sum of the other counts, but it is ${total}.`,
        event,
      };
    }
    const [reported, generated] = [turns[0]?.usage?.completionTokens, known?.completionTokens];
    // Servers differ on whether the tokens of a stop sequence count.
    if (
      reported === undefined ||
      generated === undefined ||
      interrupted ||
      turns.length > 1 ||
      asked?.stops.length
    )
      return;
    const ignoredLimit = reported > (asked?.tokenLimit ?? reported) && turns[0]?.finishReason !== 'length';
    if (Math.abs(reported - generated) > 1 && !ignoredLimit) {
      yield {
        message: `The model wrote ${generated} tokens, but usage counts ${reported}.`,
        event: totals.at(-1)?.event ?? turns[0]?.finishEvent,
        severity: 'error',
      };
    }
  },
};
