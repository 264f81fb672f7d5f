import { disagreeingCopies, type ResponsesFacts } from '../../evidence/responses.ts';
import type { Offence, Rule } from '../../rule.ts';
import { customToolCallShape } from '../custom-tool/call-shape.ts';

export const responsesCustomCall: Rule<ResponsesFacts> = {
  id: 'responses/custom-call',
  level: 'MUST',
  statement:
    'A custom tool is called by a `custom_tool_call` item with a `call_id`, a `name` and a raw `input`, streamed as `response.custom_tool_call_input.delta` and `.done`.',
  evidence: "OpenAI's schemas of the item and both events. Every copy of the input must be the same.",
  replaces: [customToolCallShape],
  *check(facts: ResponsesFacts): Iterable<Offence> {
    yield* customToolCallShape.check(facts);
    yield* disagreeingCopies(facts, 'custom_tool_call');
  },
};
