import type { JsonObject } from '../../support/json.ts';
import { schemaChecker } from '../../support/schema-checker.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import { fromMessagesRequest } from '../../wire/messages/from-messages-request.ts';
import { readChatRequest, refuse } from '../chat/read-chat-request.ts';

const TEXT = { type: 'string' };
const typed = (type: string, fields: JsonObject): JsonObject => ({
  if: { properties: { type: { const: type } } },
  // biome-ignore lint/suspicious/noThenProperty: It is a keyword of JSON Schema.
  then: { required: Object.keys(fields), properties: fields },
});

const CONTENT = {
  type: ['string', 'array'],
  items: {
    type: 'object',
    required: ['type'],
    allOf: [
      typed('text', { text: TEXT }),
      typed('thinking', { thinking: TEXT }),
      typed('tool_use', { id: TEXT, name: TEXT, input: { type: 'object' } }),
      typed('tool_result', { tool_use_id: TEXT }),
    ],
  },
};

const check = schemaChecker({
  required: ['messages'],
  properties: {
    system: CONTENT,
    messages: {
      type: 'array',
      minItems: 1,
      items: {
        type: 'object',
        required: ['role', 'content'],
        properties: { role: { enum: ['user', 'assistant', 'system'] }, content: CONTENT },
      },
    },
    // The tools that Anthropic defines have no schema, and a local model knows nothing of them.
    tools: {
      type: 'array',
      items: {
        type: 'object',
        required: ['name', 'input_schema'],
        properties: { input_schema: { type: 'object' } },
      },
    },
    tool_choice: {
      type: 'object',
      required: ['type'],
      properties: { type: { enum: ['auto', 'any', 'tool', 'none'] } },
      ...typed('tool', { name: TEXT }),
    },
    stop_sequences: { type: 'array', items: TEXT },
  },
});

/** The same request in the terms of Chat Completions. Fields that neither API knows travel along. */
export function readMessagesRequest(body: JsonObject): ChatRequest {
  const problem = check(body);
  if (problem) throw refuse(problem);
  return readChatRequest(fromMessagesRequest(body));
}
