import { isObject, type JsonObject } from '../../support/json.ts';
import { schemaChecker } from '../../support/schema-checker.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import { readChatRequest, refuse } from '../chat/read-chat-request.ts';
import { inputToMessages } from './input-to-messages.ts';
import schema from './responses-request.schema.json' with { type: 'json' };
import type { ResponsesRequest, ResponsesTool } from './responses-request.ts';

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
