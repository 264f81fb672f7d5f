import type { ChatRequest } from '../../wire/chat-request.ts';

const HARMLESS_FIELDS = ['model', 'messages', 'tools', 'tool_choice', 'parallel_tool_calls'];
// These shape what a model writes, which a case has already settled.
const SAMPLING_FIELDS = ['temperature', 'top_p', 'seed', 'stream', 'stream_options'];

/** A field of the request on which only a server can act. */
export function serverField(request: ChatRequest): string | undefined {
  return Object.keys(request).find(
    (field) => !HARMLESS_FIELDS.includes(field) && !SAMPLING_FIELDS.includes(field),
  );
}
