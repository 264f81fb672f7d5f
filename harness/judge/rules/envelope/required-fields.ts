import type { ChatFacts } from '../../evidence/chat.ts';
import { shapeProblem } from '../../evidence/shape-problem.ts';
import type { Offence, Rule } from '../../rule.ts';

export const envelopeRequiredFields: Rule<ChatFacts> = {
  id: 'envelope/required-fields',
  level: 'MUST',
  statement: 'Each body or chunk has a string `id`, a string `model` and an integer `created`.',
  evidence:
    'The schemas of the body and the chunk. The model need not be the one requested, and ids need no prefix.',
  breaks:
    'The AI SDK rejects every chunk whose created is a string. openai-node loses the usage of a chunk with no id.',
  *check({ chunks }: ChatFacts): Iterable<Offence> {
    for (const { json, event } of chunks) {
      const problem = shapeProblem('envelope', json);
      if (problem) yield { message: `In the envelope, ${problem}.`, event };
    }
  },
};
