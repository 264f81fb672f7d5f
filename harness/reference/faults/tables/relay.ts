import { asObject, isObject, parseJson } from '../../../support/json.ts';
import {
  type ChatMessage,
  type ChatRequest,
  messageText,
  type Tool,
  type WireCall,
} from '../../../wire/chat-request.ts';
import type { BackendEvent } from '../../backend.ts';
import type { FaultTable, Wrapper } from '../fault.ts';
import { inBackendEvents, inBackendRequest } from '../wrappers/backend.ts';

type Events = AsyncIterable<BackendEvent>;

function inMessages(change: (messages: ChatMessage[]) => ChatMessage[]): Wrapper {
  return inBackendRequest(({ messages = [] }) => ({ messages: change(messages) }));
}

function withoutInTools(...keywords: string[]): Wrapper {
  return inBackendRequest(({ tools }) => ({
    tools: parseJson(
      JSON.stringify(tools ?? null, (key, value) => (keywords.includes(key) ? undefined : value)),
    ) as Tool[],
  }));
}

function inArguments(change: (text: string) => string): Wrapper {
  const changed = (call: WireCall): WireCall =>
    call.type === 'function'
      ? { ...call, function: { ...call.function, arguments: change(call.function.arguments) } }
      : call;
  return inMessages((messages) =>
    messages.map((message) => ({ ...message, tool_calls: message.tool_calls?.map(changed) })),
  );
}

function rounded(text: string): string {
  const value = parseJson(text);
  if (!isObject(value)) return text;
  return JSON.stringify(value, (_, part) => (typeof part === 'number' ? Number(part.toPrecision(6)) : part));
}

function swapResults(messages: ChatMessage[]): ChatMessage[] {
  const contents = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
  return messages.map((message) =>
    message.role === 'tool' ? { ...message, content: contents.pop() } : message,
  );
}

function userTextFirst(messages: ChatMessage[]): ChatMessage[] {
  const [result, text] = messages.slice(-2);
  return result?.role === 'tool' && text?.role === 'user'
    ? [...messages.slice(0, -2), text, result]
    : messages;
}

function withoutThinkingSwitches({ chat_template_kwargs }: ChatRequest): ChatRequest {
  const { enable_thinking: _switch, ...others } = asObject(chat_template_kwargs);
  return { reasoning_effort: undefined, chat_template_kwargs: others };
}

async function* withoutReasoning(events: Events): Events {
  for await (const event of events) if (event.type !== 'reasoning') yield event;
}

async function* recounted(events: Events): Events {
  for await (const event of events)
    yield event.type === 'end' && event.usage
      ? { ...event, usage: { ...event.usage, promptTokens: 1 } }
      : event;
}

async function* allAtTheEnd(events: Events): Events {
  const held: BackendEvent[] = [];
  for await (const event of events) held.push(event);
  yield* held;
}

/** What a relay does wrong between its client and its model, on any API. */
export const RELAY_FAULTS: FaultTable = {
  'prompt/tools': ['Descriptions are stripped from the tools', withoutInTools('description')],
  'prompt/tools:beside-format': [
    'The tools are dropped when there is a `response_format`',
    inBackendRequest(({ response_format }) =>
      response_format ? { tools: undefined, tool_choice: undefined } : {},
    ),
  ],
  'prompt/schema': [
    '`enum`, `anyOf` and `$defs` are stripped from schemas',
    withoutInTools('enum', 'anyOf', '$defs'),
  ],
  'prompt/messages': [
    'A later system message is dropped',
    inMessages((messages) => messages.filter(({ role }, position) => role !== 'system' || position === 0)),
  ],
  'prompt/order': ['Text that follows a result is put before it', inMessages(userTextFirst)],
  'prompt/calls': ['Numbers in earlier calls are rounded to six digits', inArguments(rounded)],
  'prompt/calls:encoded-twice': [
    'The arguments of earlier calls are encoded again',
    inArguments(JSON.stringify),
  ],
  'prompt/results': ['Results are swapped', inMessages(swapResults)],
  'prompt/reasoning': [
    'Reasoning in the history is dropped',
    inMessages((messages) =>
      messages.map(({ role, content, tool_calls, tool_call_id }) => ({
        role,
        content,
        tool_calls,
        tool_call_id,
      })),
    ),
  ],
  'prompt/switches': [
    '`reasoning_effort` and the thinking switch are dropped',
    inBackendRequest(withoutThinkingSwitches),
  ],
  'prompt/special-tokens': [
    "The first message gets a template's first token",
    inMessages((messages) =>
      messages.map((message, position) =>
        position ? message : { ...message, content: `<s>${messageText(message)}` },
      ),
    ),
  ],
  'prompt/generation-prompt': [
    'An empty assistant message is added at the end',
    inMessages((messages) => [...messages, { role: 'assistant', content: '' }]),
  ],
  'prompt/prefix': [
    'A line that changes with every turn is put first',
    inMessages((messages) => [
      { role: 'system', content: `Messages so far: ${messages.length}` },
      ...messages,
    ]),
  ],
  'expect/reasoning': ["The upstream's reasoning is dropped", inBackendEvents(withoutReasoning)],
  'usage/relayed': ["The upstream's count of prompt tokens is replaced", inBackendEvents(recounted)],
  'stream/incremental': ['The stream is held back until it ends', inBackendEvents(allAtTheEnd)],
};
