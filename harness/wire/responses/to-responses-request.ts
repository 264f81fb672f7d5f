import { asObject, asText, type JsonObject, objectsIn, withoutAbsent } from '../../support/json.ts';
import {
  type ChatMessage,
  type ChatRequest,
  type ContentPart,
  messageText,
  stopSequences,
  type Tool,
  type ToolChoice,
  tokenLimit,
  toolName,
  type WireCall,
} from '../chat-request.ts';

/** Says in the Responses API what a Chat Completions request says. Unknown fields travel along untouched. */
export function toResponsesRequest(request: ChatRequest): { body: JsonObject } | { unsupported: string } {
  if (stopSequences(request).length > 0) return { unsupported: 'The Responses API has no stop sequences.' };
  if ((request.n ?? 1) > 1) return { unsupported: 'The Responses API gives one choice, so it has no n.' };
  const {
    messages,
    tools,
    tool_choice,
    response_format,
    reasoning_effort,
    verbosity,
    stop: _stop,
    n: _n,
    max_tokens: _maxTokens,
    max_completion_tokens: _maxCompletionTokens,
    stream_options: _streamOptions,
    ...rest
  } = request;
  const text = withoutAbsent({ format: response_format && toFormat(response_format), verbosity });
  const body = withoutAbsent({
    store: false,
    ...rest,
    input: messages && toInput(messages),
    tools: tools?.map(toTool),
    tool_choice: tool_choice && toChoice(tool_choice),
    max_output_tokens: tokenLimit(request),
  });
  if (Object.keys(text).length > 0) body.text = text;
  if (reasoning_effort) body.reasoning = { ...asObject(rest.reasoning), effort: reasoning_effort };
  return { body };
}

function toTool(tool: Tool): JsonObject {
  if (tool.type === 'function') {
    // Responses tools are strict by default and must have parameters; Chat tools are neither.
    const { parameters = { type: 'object', properties: {} }, strict } = tool.function;
    return { type: 'function', ...tool.function, parameters, strict: strict ?? false };
  }
  const { grammar, ...format } = tool.custom.format ?? {};
  return withoutAbsent({
    type: 'custom',
    ...tool.custom,
    format: tool.custom.format && { ...format, ...asObject(grammar) },
  });
}

function toChoice(choice: ToolChoice): unknown {
  const reference = (tool: Tool): JsonObject => ({ type: tool.type, name: toolName(tool) });
  if (typeof choice === 'string') return choice;
  if (choice.type !== 'allowed_tools') return reference(choice);
  const { mode, tools } = choice.allowed_tools;
  return { type: 'allowed_tools', mode, tools: tools.map(reference) };
}

function toFormat({ type, json_schema }: NonNullable<ChatRequest['response_format']>): JsonObject {
  if (type !== 'json_schema') return { type };
  return { type, name: 'response', ...json_schema, strict: json_schema?.strict ?? false };
}

function toInput(messages: ChatMessage[]): JsonObject[] {
  const customIds = new Set<string | undefined>();
  return messages.flatMap((message): JsonObject[] => {
    const { role, content, tool_call_id } = message;
    const parts = Array.isArray(content) ? content.map(toPart) : (content ?? '');
    if (role === 'tool') {
      const type = customIds.has(tool_call_id) ? 'custom_tool_call_output' : 'function_call_output';
      return [{ type, call_id: tool_call_id, output: parts }];
    }
    if (role !== 'assistant') return [{ type: 'message', role, content: parts }];

    const calls = message.tool_calls ?? [];
    for (const call of calls) customIds[call.type === 'custom' ? 'add' : 'delete'](call.id);
    const thought = asText(message.reasoning_content) || asText(message.reasoning);
    const plain = { type: 'reasoning', summary: [], content: [{ type: 'reasoning_text', text: thought }] };
    const signed = objectsIn(message.thinking_blocks).filter(({ type }) => type === 'reasoning');
    const text = messageText(message);
    return [
      ...(signed.length > 0 ? signed : thought ? [plain] : []),
      ...(text || calls.length === 0 ? [{ type: 'message', role, content: text }] : []),
      ...calls.map(toCallItem),
    ];
  });
}

function toCallItem(call: WireCall): JsonObject {
  return call.type === 'custom'
    ? { type: 'custom_tool_call', call_id: call.id, ...call.custom }
    : { type: 'function_call', call_id: call.id, ...call.function };
}

function toPart(part: ContentPart): JsonObject {
  if (part.type === 'text') return { type: 'input_text', text: part.text };
  if (part.type === 'file') return { type: 'input_file', ...asObject(part.file) };
  if (part.type !== 'image_url') return part;
  const { url, detail = 'auto' } = asObject(part.image_url);
  return { type: 'input_image', image_url: url, detail };
}
