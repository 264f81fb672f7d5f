import { asObject, isAbsent } from '../../../support/json.ts';
import { shapeProblem } from '../../evidence/shape-problem.ts';
import type { ChatFacts, Offence, Rule } from '../../rule.ts';

export const usageCounts: Rule<ChatFacts> = {
  id: 'usage/counts',
  level: 'MUST',
  statement:
    'Usage has whole counts of prompt, completion and total tokens, and the first two add up to the third.',
  evidence:
    'The usage schema. Where the number of generated tokens is known, the count may differ from it by one, for the end token.',
  *check({ chunks, known, asked, interrupted, turns }: ChatFacts): Iterable<Offence> {
    const counted = chunks.filter(({ json }) => !isAbsent(json.usage));
    for (const { json, event } of counted) {
      const usage = asObject(json.usage);
      const problem = shapeProblem('chatUsage', usage);
      const sum = problem ? undefined : Number(usage.prompt_tokens) + Number(usage.completion_tokens);
      if (problem) yield { message: `In usage, ${problem}.`, event };
      else if (sum !== usage.total_tokens) {
        yield {
          message: `total_tokens should be ${sum}, the sum of the other counts, but it is ${usage.total_tokens}.`,
          event,
        };
      }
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
        message: `The model wrote ${generated} tokens, but completion_tokens is ${reported}.`,
        event: counted.at(-1)?.event,
      };
    }
  },
};
