import type { Emission, ExpectedCall } from '../corpus/case.ts';
import { isObject, type JsonObject, parseJson } from '../support/json.ts';
import { type ChatRequest, callableTools, toolName } from '../wire/chat-request.ts';

/** The emission's structured calls that `request` allows, each in the shape in which its tool was declared. */
export function backendCalls(
  emission: Emission,
  request: ChatRequest,
  clientTools: readonly string[],
): unknown[] {
  const declared = new Map((request.tools ?? []).map((tool) => [toolName(tool), tool.type]));
  const callable = callableTools(request).map(toolName);
  // Under `auto` a model may invent a name, but it cannot call anything when it was shown no tools.
  const restricted = callable.length < declared.size || callable.length === 0;
  // Withholding a tool is one right way to enforce `tool_choice`, so the model must not call it all the same.
  const isRuledOut = (name: string): boolean =>
    !callable.includes(name) && (restricted || clientTools.includes(name));
  const calls = emission.calls.flatMap((entry) => {
    const call = readBackendCall(entry);
    if (!call) return [entry];
    if (isRuledOut(call.name) && !emission.ignores.includes('tool_choice')) return [];
    const kind = declared.get(call.name) ?? call.kind;
    return [kind === call.kind ? entry : reshape(entry as JsonObject, call)];
  });
  const capped = request.parallel_tool_calls === false && !emission.ignores.includes('parallel_tool_calls');
  return capped ? calls.slice(0, 1) : calls;
}

/** What a call in wire shape means, or undefined for a junk entry. */
export function readBackendCall(entry: unknown): ExpectedCall | undefined {
  if (!isObject(entry)) return undefined;
  const kind = isObject(entry.custom) ? 'custom' : 'function';
  const body = entry[kind];
  if (!isObject(body) || typeof body.name !== 'string') return undefined;
  const value = (kind === 'custom' ? body.input : body.arguments) ?? '';
  return { kind, name: body.name, text: typeof value === 'string' ? value : JSON.stringify(value) };
}

// Gateways lower a freeform tool to a function with one string, `input`. Others pass it on as it is.
function reshape(entry: JsonObject, { kind, name, text }: ExpectedCall): JsonObject {
  const { function: _function, custom: _custom, ...rest } = entry;
  if (kind === 'custom') {
    return { ...rest, type: 'function', function: { name, arguments: JSON.stringify({ input: text }) } };
  }
  const wrapped = parseJson(text);
  const isWrapped =
    isObject(wrapped) && typeof wrapped.input === 'string' && Object.keys(wrapped).length === 1;
  return { ...rest, type: 'custom', custom: { name, input: isWrapped ? wrapped.input : text } };
}
