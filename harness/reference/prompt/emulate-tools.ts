import { isObject, parseJson } from '../../support/json.ts';
import {
  type ChatMessage,
  type ChatRequest,
  callableTools,
  forcesCall,
  messageText,
  type WireCall,
} from '../../wire/chat-request.ts';

const MARKER = 'TOOL_CALL';

/** Rewrites a request, whose tools are all functions, for a model with no tool syntax. */
export function emulateTools(request: ChatRequest): ChatRequest {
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
