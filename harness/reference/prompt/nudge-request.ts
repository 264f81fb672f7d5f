import { type ChatRequest, callableTools, toolName } from '../../wire/chat-request.ts';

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
