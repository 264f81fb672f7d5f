import { enclosed } from '../framings/enclosed.ts';
import { type Framing, firstOf } from '../framings/framing.ts';
import { FUNCTION_OPEN, functionTags } from '../framings/function-tags.ts';
import { jsonCalls } from '../framings/json-calls.ts';
import { gemmaCall, mistralCall } from '../framings/named-calls.ts';
import { prefixed } from '../framings/prefixed.ts';

/** Hermes, Qwen, Gemma 4 and Mistral calls, into which models of any family slip. */
export const COMMON_FRAMINGS: readonly Framing[] = [
  toolCallBlock('padded'),
  enclosed({ open: '<|tool_call>', close: '<tool_call|>', call: firstOf(gemmaCall('<|"|>'), jsonCalls) }),
  prefixed(['[TOOL_CALLS]'], firstOf(jsonCalls, mistralCall)),
];

/** `<tool_call>` around JSON or function tags. */
export function toolCallBlock(layout: 'padded' | 'verbatim'): Framing {
  return enclosed({
    open: '<tool_call>',
    close: '</tool_call>',
    call: firstOf(jsonCalls, functionTags(layout)),
    callOpen: FUNCTION_OPEN,
    strays: ['</tool_calls>', '</function_calls>', '</function>'],
  });
}
