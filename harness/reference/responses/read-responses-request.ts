import { isObject, type JsonObject, withoutAbsent } from '../../support/json.ts';
import { schemaChecker } from '../../support/schema-checker.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import {
  CHAT_ONLY,
  fromResponsesRequest,
  NEED_STORAGE,
} from '../../wire/responses/from-responses-request.ts';
import { readChatRequest, refuse } from '../chat/read-chat-request.ts';
import { withPlainTools } from './namespaces.ts';
import schema from './responses-request.schema.json' with { type: 'json' };
import { withStoredInput } from './stored-responses.ts';

const check = schemaChecker(schema);

/** The same request in the terms of Chat Completions. Fields that neither API knows travel along. */
export function readResponsesRequest(written: JsonObject): ChatRequest {
  const body = withoutWebSearch(withPlainTools(withStoredInput(written)));
  const stateful = NEED_STORAGE.find((field) => body[field]);
  if (stateful) {
    throw refuse({
      at: [stateful],
      message: `${stateful} is not supported. Send the whole input`,
    });
  }
  const problem = check(body);
  if (problem) throw refuse(problem);
  const extensions = Object.fromEntries(CHAT_ONLY.map((field) => [field, body[field]]));
  return readChatRequest({ ...withoutAbsent(extensions), ...fromResponsesRequest(body) });
}

/** Codex offers it in every request. A model need not search, so only a request that forces it is refused. */
function withoutWebSearch(body: JsonObject): JsonObject {
  const { tools, tool_choice: choice = 'auto' } = body;
  if (!Array.isArray(tools) || choice !== 'auto') return body;
  const kept = tools.filter((tool) => !isObject(tool) || tool.type !== 'web_search');
  return kept.length === tools.length ? body : { ...body, tools: kept.length > 0 ? kept : undefined };
}
