import { asObject, asText, objectsIn } from '../../../support/json.ts';
import type { ResponsesFacts } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';
import { finishLength } from '../finish/length.ts';

export const responsesIncomplete: Rule<ResponsesFacts> = {
  id: 'responses/incomplete',
  level: 'MUST',
  statement:
    'A response that reaches the token limit is `incomplete` with the reason `max_output_tokens`, and only its last item may be incomplete.',
  evidence:
    'The description of `incomplete_details`, and Open Responses. A limit reported as success is found as `finish/length` finds it.',
  replaces: [finishLength],
  *check(facts: ResponsesFacts): Iterable<Offence> {
    const { known, interrupted } = facts;
    const { final } = facts.response;
    if (!final || interrupted) return;
    const { status, response, event } = final;
    const { reason } = asObject(response.incomplete_details);
    const hitLimit = known?.end === 'length';
    const output = objectsIn(response.output);
    const unfinished = output.findIndex((item) => item.status === 'incomplete');
    const hidden = [...finishLength.check(facts)];
    if (hidden.length > 0) yield* hidden;
    else if (status === 'completed' && unfinished >= 0) {
      yield {
        message: 'A response with an incomplete item should be incomplete, but its status is "completed".',
        event,
      };
    } else if (status === 'incomplete' && (hitLimit ? reason !== 'max_output_tokens' : !asText(reason))) {
      yield {
        message: `incomplete_details.reason should be ${hitLimit ? '"max_output_tokens"' : 'a string'}, but it is ${shown(reason)}.`,
        event,
      };
    } else if (unfinished >= 0 && unfinished < output.length - 1) {
      yield {
        message: `Only the last item may be incomplete, but item ${unfinished} of ${output.length} is.`,
        event,
      };
    }
  },
};
