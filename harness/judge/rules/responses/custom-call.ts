import { excerpt } from '../../../support/text.ts';
import { disagreeingCopies } from '../../evidence/disagreeing-copies.ts';
import { tellings } from '../../evidence/response-items.ts';
import { shapeProblem } from '../../evidence/shape-problem.ts';
import type { Offence, ResponsesFacts, Rule } from '../../rule.ts';

export const responsesCustomCall: Rule<ResponsesFacts> = {
  id: 'responses/custom-call',
  level: 'MUST',
  statement:
    'A custom tool is called by a `custom_tool_call` item with a `call_id`, a `name` and a raw `input`, streamed as `response.custom_tool_call_input.delta` and `.done`.',
  evidence: "OpenAI's schemas of the item and both events. Every copy of the input must be the same.",
  *check(facts: ResponsesFacts): Iterable<Offence> {
    const { response, asked } = facts;
    for (const { kind, name, event } of response.turn.calls) {
      if (kind === 'function' && asked?.tools.get(name)?.kind === 'custom') {
        yield {
          message: `${excerpt(name, 40)} is a custom tool, but it is called as a function.`,
          event,
          aboutMeaning: true,
        };
      }
    }
    for (const item of response.items) {
      if (item.type !== 'custom_tool_call') continue;
      for (const { copy, event } of tellings(facts, item)) {
        const problem = shapeProblem('customCallItem', copy);
        if (problem) yield { message: `In a custom_tool_call item, ${problem}.`, event };
      }
    }
    yield* disagreeingCopies(facts, 'custom_tool_call');
  },
};
