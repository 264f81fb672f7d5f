import type { ChatFacts } from '../../evidence/chat.ts';
import type { Offence, Rule } from '../../rule.ts';

export const choiceNHonoured: Rule<ChatFacts> = {
  id: 'choice/n-honoured',
  level: 'MUST',
  statement: 'A request with `n` gets that many choices, or a 4xx.',
  evidence: 'The `n` field of the request. The role and finish rules apply to each choice.',
  needs: ['request'],
  *check({ asked, choices, interrupted, exchange }: ChatFacts): Iterable<Offence> {
    if (!asked || interrupted || exchange.ending === 'reset' || choices.length === 0) return;
    if (choices.length !== asked.choiceCount) {
      yield {
        message: `The request has n = ${asked.choiceCount}, but the number of choices is ${choices.length}.`,
      };
    }
  },
};
