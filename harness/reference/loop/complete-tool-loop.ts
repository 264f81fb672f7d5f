import { type ChatMessage, messageText } from '../../wire/chat-request.ts';
import { streamToolLoop } from './stream-tool-loop.ts';
import type { ToolLoop } from './tool-loop.ts';

/** The streamed loop, read to its end. `text` is the last turn's, and `transcript` holds the new messages. */
export async function completeToolLoop(loop: ToolLoop): Promise<{ text: string; transcript: ChatMessage[] }> {
  const transcript: ChatMessage[] = [];
  for await (const event of streamToolLoop(loop))
    if (event.type === 'message') transcript.push(event.message);
  const last = transcript.findLast(({ role }) => role === 'assistant');
  return { text: last ? messageText(last) : '', transcript };
}
