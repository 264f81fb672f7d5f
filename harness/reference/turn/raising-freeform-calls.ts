import { isObject, parseJson } from '../../support/json.ts';
import type { Tool } from '../../wire/chat-request.ts';
import type { ParsedCall, ParseEvent, TurnParser } from '../turn-parser.ts';

/** The backend knows a freeform tool as a function of one string. This gives its calls their own kind back. */
export function raisingFreeformCalls(parser: TurnParser, tools: readonly Tool[]): TurnParser {
  const freeform = new Set(tools.flatMap((tool) => (tool.type === 'custom' ? [tool.custom.name] : [])));
  if (freeform.size === 0) return parser;
  // Further keys tell the parser not to rewrite a call, so they are dropped only once it has seen them.
  const inputsOfWrapped = new Map<string, string>();

  function raise(call: ParsedCall): ParsedCall {
    if (call.kind === 'custom' || !freeform.has(call.name)) return call;
    const wrapper = parseJson(call.text);
    if (isObject(wrapper) && typeof wrapper.input === 'string') {
      if (Object.keys(wrapper).length === 1) return { ...call, kind: 'custom', text: wrapper.input };
      inputsOfWrapped.set(call.text, wrapper.input);
    }
    return { ...call, kind: 'custom' };
  }

  function unwrap(event: ParseEvent): ParseEvent {
    if (event.type !== 'call' || event.call.kind !== 'custom') return event;
    return {
      ...event,
      call: { ...event.call, text: inputsOfWrapped.get(event.call.text) ?? event.call.text },
    };
  }

  return {
    feed: (text) => parser.feed(text).map(unwrap),
    feedCall: (call) => parser.feedCall(raise(call)).map(unwrap),
    end: (reason) => parser.end(reason).map(unwrap),
    get sawFailedCall(): boolean {
      return parser.sawFailedCall;
    },
  };
}
