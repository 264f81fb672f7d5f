import { asObject, asText } from '../../support/json.ts';
import type { ApiName } from '../apis.ts';
import { assembleChat } from '../chat/assemble-chat.ts';
import type { Reply } from '../read-reply.ts';

/** The API that a body speaks. An error or a broken stream could be `either`; anything else is undefined. */
export function recogniseApi(reply: Reply): ApiName | 'either' | undefined {
  const { chunks, failure } = assembleChat(reply);
  if (chunks.some(({ json }) => 'choices' in json)) return 'chat';
  const payloads = reply.events.map(({ json }) => asObject(json));
  const isResponses = payloads.some(
    ({ object, output, type, sequence_number }) =>
      object === 'response' ||
      Array.isArray(output) ||
      asText(type).startsWith('response.') ||
      sequence_number !== undefined,
  );
  if (isResponses) return 'responses';
  // Anthropic's Messages API has usage too, and is not ours to judge.
  if (payloads.some(({ type }) => type === 'message' || type === 'message_start')) return undefined;
  if (chunks.length > 0) return 'chat';
  const hasEvents =
    reply.form === 'stream' && reply.events.some(({ data, carrier }) => data !== undefined && !carrier);
  return failure || hasEvents ? 'either' : undefined;
}
