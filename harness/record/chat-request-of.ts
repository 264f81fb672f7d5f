import { readResponsesRequest } from '../reference/responses/read-responses-request.ts';
import { CallproofError, messageOf } from '../support/errors.ts';
import { type JsonObject, objectsIn } from '../support/json.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import { checkChatRequest } from '../wire/check-chat-request.ts';

/** A request of either API in the terms of a case, which are those of Chat Completions. */
export function chatRequestOf(request: JsonObject): ChatRequest {
  if (!('input' in request)) {
    const problem = checkChatRequest(request);
    if (problem) throw new CallproofError('file', `in the request, ${problem.message}`);
    return request;
  }
  // A case has no use for stored state, or for tools that the server runs itself.
  const {
    previous_response_id: _id,
    conversation: _conversation,
    prompt: _prompt,
    background: _background,
    ...rest
  } = request;
  const tools = objectsIn(request.tools).filter(({ type }) => type === 'function' || type === 'custom');
  try {
    return readResponsesRequest({ ...rest, tools: tools.length > 0 ? tools : undefined });
  } catch (error) {
    throw new CallproofError('file', `the request has no Chat Completions form (${messageOf(error)})`);
  }
}
