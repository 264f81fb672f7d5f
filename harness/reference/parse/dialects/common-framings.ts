import { enclosed } from '../framings/enclosed.ts';
import { type Framing, firstOf } from '../framings/framing.ts';
import { FUNCTION_OPEN, functionTags } from '../framings/function-tags.ts';
import { jsonCalls } from '../framings/json-calls.ts';
import { gemmaCall, mistralCall } from '../framings/named-calls.ts';
import { prefixed } from '../framings/prefixed.ts';
import { RAW_BODY } from '../framings/raw-body.ts';

/** The syntaxes that models of any family slip into. */
export function commonFramings(layout: 'padded' | 'verbatim' = 'padded'): Framing[] {
  return [
    RAW_BODY,
    enclosed({
      open: '<tool_call>',
      close: '</tool_call>',
      call: firstOf(jsonCalls, functionTags(layout)),
      callOpen: FUNCTION_OPEN,
      strays: ['</tool_calls>', '</function_calls>', '</function>'],
    }),
    enclosed({ open: '<|tool_call>', close: '<tool_call|>', call: firstOf(gemmaCall('<|"|>'), jsonCalls) }),
    prefixed(['[TOOL_CALLS]'], firstOf(jsonCalls, mistralCall)),
  ];
}
