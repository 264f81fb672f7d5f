import { isObject, parseJson } from '../support/json.ts';
import {
  type ChatMessage,
  type ChatRequest,
  callableTools,
  type FunctionTool,
  forcesCall,
  messageText,
  type Tool,
  type ToolChoice,
  toolName,
  type WireCall,
} from '../wire/chat-request.ts';

/** The request for one generation, without the fields that this server acts on itself. */
export function backendRequest(request: ChatRequest, dialect: string | undefined): ChatRequest {
  const { n, auto_heal_tool_calls, nudge_tool_calls, cancel_id, ...rest } = request;
  const lowered = lowerTools(rest);
  return dialect === 'emulated' ? emulateTools(lowered) : lowered;
}

/** Chat templates know only functions, so a freeform tool becomes one with a single string, `input`. */
function lowerTools(request: ChatRequest): ChatRequest {
  const { tools, tool_choice: choice, messages } = request;
  return {
    ...request,
    messages: messages?.map(lowerMessage),
    ...(tools && { tools: tools.map(lowerTool) }),
    ...(choice && { tool_choice: lowerChoice(choice) }),
  };
}

function lowerTool(tool: Tool): FunctionTool {
  if (tool.type === 'function') return tool;
  const { name, description, format } = tool.custom;
  const grammar = format?.grammar && {
    description: `Must fit this grammar: ${JSON.stringify(format.grammar)}`,
  };
  const input = { type: 'string', ...(grammar || {}) };
  const parameters = { type: 'object', properties: { input }, required: ['input'] };
  return { type: 'function', function: { name, ...(description && { description }), parameters } };
}

function lowerChoice(choice: ToolChoice): ToolChoice {
  if (typeof choice === 'string') return choice;
  if (choice.type !== 'allowed_tools') return lowerName(choice);
  const { mode, tools } = choice.allowed_tools;
  return { type: 'allowed_tools', allowed_tools: { mode, tools: tools.map(lowerName) } };
}

function lowerName(tool: Tool): FunctionTool {
  return tool.type === 'function' ? tool : { type: 'function', function: { name: tool.custom.name } };
}

function lowerMessage(message: ChatMessage): ChatMessage {
  return message.tool_calls ? { ...message, tool_calls: message.tool_calls.map(lowerCall) } : message;
}

function lowerCall(call: WireCall): WireCall {
  if (call.type === 'custom') {
    const { name, input } = call.custom;
    return { id: call.id, type: 'function', function: { name, arguments: JSON.stringify({ input }) } };
  }
  // Some clients send the arguments back as an object.
  const given: unknown = call.function.arguments;
  if (typeof given === 'string') return call;
  return { ...call, function: { ...call.function, arguments: JSON.stringify(given ?? {}) } };
}

const MARKER = 'TOOL_CALL';

/** Rewrites a request, whose tools are all functions, for a model with no tool syntax. */
function emulateTools(request: ChatRequest): ChatRequest {
  const { tools, tool_choice, parallel_tool_calls, ...rest } = request;
  const messages = plainHistory(request.messages ?? []);
  if (callableTools(request).length === 0) return { ...rest, messages };
  const [first] = messages;
  const instructions = first && ['system', 'developer'].includes(first.role) ? [messageText(first)] : [];
  const system = { role: 'system', content: [convention(request), ...instructions].join('\n\n') };
  return { ...rest, messages: [system, ...messages.slice(instructions.length)] };
}

function convention(request: ChatRequest): string {
  return [
    'To call a tool, write a line of this form and then wait for the result:',
    `${MARKER} {"name": "the tool's name", "arguments": {"parameter": "value"}}`,
    request.parallel_tool_calls === false ? 'Make one call at most.' : 'Write one line for each call.',
    forcesCall(request) ? 'You must call a tool now.' : 'If you need no tool, answer directly.',
    'The tools:',
    ...callableTools(request).map((tool) =>
      JSON.stringify(tool.type === 'custom' ? tool.custom : tool.function),
    ),
  ].join('\n');
}

function plainHistory(messages: ChatMessage[]): ChatMessage[] {
  const names = new Map<string | undefined, string>();
  const history: ChatMessage[] = [];
  let results: ChatMessage | undefined;
  for (const message of messages) {
    const { tool_calls: calls, tool_call_id: id, ...plain } = message;
    if (message.role === 'tool') {
      const text = `Result of ${names.get(id) ?? 'the tool'} (${id}):\n${messageText(message)}`;
      // Many templates insist that roles alternate, so the results of one turn share a message.
      if (results) results.content = `${results.content}\n\n${text}`;
      else history.push({ role: 'user', content: text });
      results = history.at(-1);
      continue;
    }
    results = undefined;
    for (const call of calls ?? []) if (call.type === 'function') names.set(call.id, call.function.name);
    const lines = [messageText(message), ...(calls ?? []).map(markerLine)].filter(Boolean);
    history.push(calls?.length ? { ...plain, content: lines.join('\n') } : plain);
  }
  return history;
}

function markerLine(call: WireCall): string {
  if (call.type !== 'function') return '';
  const { name, arguments: text } = call.function;
  // In valid JSON a line break is only ever layout. Keeping the rest as text keeps every digit.
  const value = isObject(parseJson(text)) ? text.replace(/[\r\n]/g, ' ') : JSON.stringify(text);
  return `${MARKER} {"name": ${JSON.stringify(name)}, "arguments": ${value}}`;
}

/** Asks again after a malformed call. The first messages stay as they were, so a prefix cache still holds. */
export function nudgeRequest(request: ChatRequest, failedText: string): ChatRequest {
  const names = callableTools(request).map(toolName).join(', ');
  const nudge = `That tool call could not be read. Write one well-formed call to one of these tools: ${names}. Or answer directly.`;
  return {
    ...request,
    messages: [
      ...(request.messages ?? []),
      { role: 'assistant', content: failedText },
      { role: 'user', content: nudge },
    ],
  };
}
