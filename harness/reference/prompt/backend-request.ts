import type { ChatRequest } from '../../wire/chat-request.ts';
import { emulateTools } from './emulate-tools.ts';
import { lowerTools } from './lower-tools.ts';

/** The request for one generation, without the fields that this server acts on itself. */
export function backendRequest(request: ChatRequest, dialect: string | undefined): ChatRequest {
  const { n, auto_heal_tool_calls, nudge_tool_calls, cancel_id, ...rest } = request;
  const lowered = lowerTools(rest);
  return dialect === 'emulated' ? emulateTools(lowered) : lowered;
}
