import { JsonProgress } from '../../../wire/json-progress.ts';
import { runsPastGeneration } from '../../evidence/cut-short.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const finishLength: Rule = {
  id: 'finish/length',
  level: 'MUST',
  statement: 'A turn that reaches the token limit finishes with `length`, also inside a call.',
  evidence:
    'The description of `finish_reason`. It is judged where the generation is known, or where usage equals the limit and the last call is unfinished.',
  needs: ['request'],
  *check(facts: Facts): Iterable<Offence> {
    const { turns, known, asked, failure, api } = facts;
    if (failure) return;
    for (const turn of turns) {
      if (!['stop', 'tool_calls', 'function_call'].includes(turn.finishReason ?? '')) continue;
      const [used, limit] = [turn.usage?.completionTokens, asked?.tokenLimit];
      // A limit that was ignored is another rule's business.
      if (limit !== undefined && ((used ?? 0) > limit * turns.length || runsPastGeneration(facts, turn)))
        continue;
      const last = turn.calls.at(-1);
      const looksCut =
        limit !== undefined && used === limit && last?.kind === 'function' && isUnclosed(last.text);
      if (!(known ? known.end === 'length' : looksCut)) continue;
      const message = `The token limit cut the turn short, but it finishes with ${api.finishInWords(turn.finishReason ?? '')}, not ${api.finishInWords('length')}.`;
      yield { message, event: turn.finishEvent, aboutMeaning: true };
    }
  },
};

function isUnclosed(json: string): boolean {
  const progress = new JsonProgress();
  progress.feed(json);
  return json.trimStart().startsWith('{') && !progress.closed;
}
