import type { JsonObject } from '../../support/json.ts';
import { type SchemaProblem, schemaChecker } from '../../support/schema-checker.ts';
import { type ChatRequest, checkChatRequest, forcesCall } from '../../wire/chat-request.ts';
import { ApiError } from '../api-error.ts';

const FLAG = { type: ['boolean', 'null'] };

const checkServable = schemaChecker({
  required: ['messages'],
  properties: {
    messages: {
      minItems: 1,
      items: {
        properties: { role: { enum: ['system', 'developer', 'user', 'assistant', 'tool'] } },
        allOf: [
          { anyOf: [{ required: ['content'] }, { properties: { role: { const: 'assistant' } } }] },
          { anyOf: [{ required: ['tool_call_id'] }, { properties: { role: { not: { const: 'tool' } } } }] },
        ],
      },
    },
    temperature: { type: ['number', 'null'] },
    top_p: { type: ['number', 'null'] },
    auto_heal_tool_calls: FLAG,
    nudge_tool_calls: FLAG,
    cancel_id: { type: ['string', 'null'] },
  },
});

export function refuse(problem: SchemaProblem): ApiError {
  return new ApiError(400, `Invalid request: ${problem.message}.`, problem.at.join('.') || null);
}

export function readChatRequest(body: JsonObject): ChatRequest {
  const problem = checkChatRequest(body) ?? checkServable(body);
  if (problem) throw refuse(problem);
  const request: ChatRequest = body;
  if (forcesCall(request) && !request.tools?.length) {
    throw refuse({ at: ['tool_choice'], message: 'tool_choice asks for a call, but there are no tools' });
  }
  return request;
}
