import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { JoiningWriter } from '../../support/joining-writer.ts';
import type { JsonObject } from '../../support/json.ts';
import { encodeBody, encodeEvent, type Frame, isEvent } from '../../wire/write-reply.ts';
import type { Context } from '../context.ts';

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

// A client that has stopped reading must not keep the model to itself.
const MOST_UNREAD_BEATS = 60;

/** Reads a stream no faster than the client does. `closed` aborts when the connection is gone. */
export async function sendReply(
  response: ServerResponse,
  reply: Reply,
  closed: AbortSignal,
  heartbeatMs: number,
): Promise<void> {
  if ('body' in reply) {
    const text = encodeBody(reply.body);
    response.writeHead(reply.status, { 'content-type': reply.contentType ?? 'application/json' }).end(text);
    return;
  }
  response.writeHead(200, {
    'content-type': reply.contentType ?? 'text/event-stream',
    'cache-control': 'no-cache',
  });
  let unreadBeats = 0;
  // While a suspected call is held nothing else is sent, and proxies drop a silent connection.
  const heartbeat = setInterval(() => {
    if (!response.writableNeedDrain) response.write(': keep-alive\n\n');
    else if (++unreadBeats > MOST_UNREAD_BEATS) response.destroy();
  }, heartbeatMs);
  const writer = new JoiningWriter((data) => {
    heartbeat.refresh();
    unreadBeats = 0;
    response.write(data);
  });
  try {
    for await (const frame of reply.frames) {
      if (closed.aborted) break;
      writer.write(isEvent(frame) ? encodeEvent(frame) : frame);
      if (response.writableNeedDrain) await once(response, 'drain', { signal: closed }).catch(() => {});
    }
  } finally {
    writer.flush();
    clearInterval(heartbeat);
  }
  response.end();
}
