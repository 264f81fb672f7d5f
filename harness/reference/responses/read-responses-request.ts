import { isObject, type JsonObject } from '../../support/json.ts';
import { schemaChecker } from '../../support/schema-checker.ts';
import type { ChatMessage, ChatRequest, ContentPart, WireCall } from '../../wire/chat-request.ts';
import { readChatRequest, refuse } from '../chat/read-chat-request.ts';
import schema from './responses-request.schema.json' with { type: 'json' };

interface InputPart extends JsonObject {
  type: string;
  text?: string;
  refusal?: string;
  image_url?: string;
}

type InputItem =
  | { type?: 'message'; role: string; content: string | InputPart[] }
  | { type: 'reasoning'; content?: InputPart[] | null; summary?: InputPart[] }
  | { type: 'function_call'; call_id: string; name: string; arguments: string }
  | { type: 'custom_tool_call'; call_id: string; name: string; input: string }
  | {
      type: 'function_call_output' | 'custom_tool_call_output';
      call_id: string;
      output: string | InputPart[];
    };

interface ResponsesTool extends JsonObject {
  type: 'function' | 'custom';
  name: string;
}

/** The fields of a Responses request that the reference reads. */
interface ResponsesRequest extends JsonObject {
  input: string | InputItem[];
  instructions?: string | null;
  tools?: ResponsesTool[] | null;
  tool_choice?:
    | string
    | ResponsesTool
    | { type: 'allowed_tools'; mode?: string; tools: ResponsesTool[] }
    | null;
  max_output_tokens?: number | null;
  text?: { format?: JsonObject | null } | null;
  reasoning?: { effort?: unknown } | null;
}

const NEED_STORAGE = ['previous_response_id', 'conversation', 'prompt', 'background'];
const MEAN_NOTHING_TO_CHAT = [
  'store',
  'include',
  'truncation',
  'metadata',
  'max_tool_calls',
  'stream_options',
  'n',
];

const check = schemaChecker(schema);

/** The same request in the terms of Chat Completions. Fields that neither API knows travel along. */
export function readResponsesRequest(body: JsonObject): ChatRequest {
  const stateful = NEED_STORAGE.find((field) => body[field]);
  if (stateful) {
    throw refuse({
      at: [stateful],
      message: `${stateful} is not supported, as nothing is stored. Send the whole input`,
    });
  }
  const problem = check(body);
  if (problem) throw refuse(problem);

  const { input, instructions, tools, tool_choice, max_output_tokens, text, reasoning, ...rest } =
    body as ResponsesRequest;
  for (const field of [...NEED_STORAGE, ...MEAN_NOTHING_TO_CHAT]) delete rest[field];
  return readChatRequest({
    ...rest,
    ...withoutNulls({
      messages: [
        ...(instructions ? [{ role: 'system', content: instructions }] : []),
        ...inputToMessages(typeof input === 'string' ? [{ role: 'user', content: input }] : input),
      ],
      tools: tools?.map(chatTool),
      tool_choice: chatToolChoice(tool_choice),
      // Every upstream knows the older name, and some ignore the newer one.
      max_tokens: max_output_tokens,
      response_format: text?.format && chatFormat(text.format),
      reasoning_effort: reasoning?.effort,
    }),
  });
}

function withoutNulls(fields: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== null && value !== undefined),
  );
}

function chatTool({ type, ...fields }: ResponsesTool): JsonObject {
  if (isObject(fields.format) && fields.format.type === 'grammar') {
    fields.format = {
      type: 'grammar',
      grammar: { syntax: fields.format.syntax, definition: fields.format.definition },
    };
  }
  return { type, [type]: withoutNulls(fields) };
}

function chatToolChoice(choice: ResponsesRequest['tool_choice']): unknown {
  if (!choice || typeof choice === 'string') return choice;
  if (choice.type !== 'allowed_tools') return chatTool(choice);
  return {
    type: choice.type,
    allowed_tools: { mode: choice.mode ?? 'auto', tools: choice.tools.map(chatTool) },
  };
}

function chatFormat({ type, ...fields }: JsonObject): JsonObject {
  return type === 'json_schema' ? { type, json_schema: fields } : { type };
}

/** The reasoning, text and call items of one turn become one assistant message. */
function inputToMessages(items: InputItem[]): ChatMessage[] {
  const messages: ChatMessage[] = [];

  function assistant(): ChatMessage {
    const last = messages.at(-1);
    if (last?.role === 'assistant') return last;
    const message: ChatMessage = { role: 'assistant', content: null };
    messages.push(message);
    return message;
  }

  function addCall(call: WireCall): void {
    const message = assistant();
    message.tool_calls ??= [];
    message.tool_calls.push(call);
  }

  for (const item of items) {
    switch (item.type) {
      case 'function_call':
        addCall({
          id: item.call_id,
          type: 'function',
          function: { name: item.name, arguments: item.arguments },
        });
        break;
      case 'custom_tool_call':
        addCall({ id: item.call_id, type: 'custom', custom: { name: item.name, input: item.input } });
        break;
      case 'function_call_output':
      case 'custom_tool_call_output':
        messages.push({ role: 'tool', tool_call_id: item.call_id, content: chatContent(item.output) });
        break;
      case 'reasoning': {
        const text = textOf(item.content ?? []) || textOf(item.summary ?? []);
        if (text) assistant().reasoning_content = `${assistant().reasoning_content ?? ''}${text}`;
        break;
      }
      default:
        if (item.role === 'assistant')
          assistant().content = `${assistant().content ?? ''}${textOf(item.content)}`;
        else messages.push({ role: item.role, content: chatContent(item.content) });
    }
  }
  return messages;
}

function textOf(content: string | InputPart[]): string {
  return typeof content === 'string'
    ? content
    : content.map((part) => part.text ?? part.refusal ?? '').join('');
}

function chatContent(content: string | InputPart[]): string | ContentPart[] {
  if (typeof content === 'string') return content;
  return content.map((part) => {
    if (part.image_url === undefined) return { type: 'text', text: textOf([part]) };
    return {
      type: 'image_url',
      image_url: { url: part.image_url, ...(part.detail ? { detail: part.detail } : {}) },
    };
  });
}
