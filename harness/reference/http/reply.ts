import type { JsonObject } from '../../support/json.ts';
import type { Context } from '../context.ts';

export interface SseEvent {
  name?: string;
  data: JsonObject;
}

/** Text and bytes go on the wire as they are. */
export type Frame = SseEvent | string | Uint8Array;

export const DONE = 'data: [DONE]\n\n';

interface BufferedReply {
  status: number;
  contentType?: string;
  body: JsonObject;
}

interface StreamedReply {
  contentType?: string;
  frames: AsyncIterable<Frame>;
}

export type Reply = BufferedReply | StreamedReply;

/** One API. It reports every failure in its reply, and never throws. */
export type Answer = (body: JsonObject, context: Context) => Promise<Reply>;

export function isEvent(frame: Frame): frame is SseEvent {
  return typeof frame === 'object' && 'data' in frame;
}

export function encodeEvent({ name, data }: SseEvent): string {
  return `${name ? `event: ${name}\n` : ''}data: ${JSON.stringify(data)}\n\n`;
}
