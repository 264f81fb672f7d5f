import { isObject } from '../../../support/json.ts';
import { encodeEvent, type Frame, isEvent } from '../../../wire/write-reply.ts';
import { DONE, type Reply } from '../../http/reply.ts';
import type { FaultTable, Wrapper } from '../fault.ts';
import { all, ignoring, inEvents, inFrames, inReply, perRequest, whenStreamed } from '../wrappers/around.ts';

// The first byte of each character outside ASCII, and none of the rest.
function withCutCharacters(text: string): Uint8Array {
  return Buffer.from(text).filter((byte) => (byte & 0xc0) !== 0x80);
}

function chunkAfterDone(): Wrapper {
  let first: Frame | undefined;
  return inFrames((frame) => {
    first ??= frame;
    return frame === DONE && isEvent(first) ? [DONE, { data: { ...first.data, choices: [] } }] : [frame];
  });
}

function withoutLastLineEnd(reply: Reply): Reply {
  async function* trimmed(frames: AsyncIterable<Frame>): AsyncGenerator<Frame> {
    let owed = '';
    for await (const frame of frames) {
      yield owed + (isEvent(frame) ? encodeEvent(frame) : String(frame)).slice(0, -1);
      owed = '\n';
    }
  }
  return 'frames' in reply ? { ...reply, frames: trimmed(reply.frames) } : reply;
}

const WITHOUT_DONE = inFrames((frame) => (frame === DONE ? [] : [frame]));

/** These mean the same on Chat Completions and Responses. */
export const SHARED_FAULTS: FaultTable = {
  'http/content-type': [
    'Replies are labelled `text/plain`',
    inReply((reply) => ({ ...reply, contentType: 'text/plain' })),
  ],
  'http/content-type:stream': [
    'Streams are labelled `text/plain`',
    whenStreamed(inReply((reply) => ({ ...reply, contentType: 'text/plain' }))),
  ],
  'http/stream-honoured': ['`stream` is ignored', ignoring('stream')],
  'sse/data-is-json': [
    'An event has plain text as its data',
    inFrames((frame, position) => (position === 1 ? ['data: ping\n\n', frame] : [frame])),
  ],
  'sse/utf8': [
    'Streamed characters are cut after their first byte',
    inEvents((event) => [withCutCharacters(encodeEvent(event))]),
  ],
  'error/http-status': [
    'Errors have the status 200',
    inReply((reply) => ('body' in reply ? { ...reply, status: 200 } : reply)),
  ],
  'error/body-shape': [
    'An error body is `{"detail": …}`',
    inReply((reply) =>
      'body' in reply && isObject(reply.body.error)
        ? { ...reply, body: { detail: reply.body.error.message } }
        : reply,
    ),
  ],
  'error/body-shape:code': [
    'The `code` of an error is a number',
    inReply((reply) =>
      'body' in reply && isObject(reply.body.error)
        ? { ...reply, body: { error: { ...reply.body.error, code: reply.status } } }
        : reply,
    ),
  ],
  'sse/event-terminated': [
    'The last event has no blank line, and no `[DONE]` follows',
    all(WITHOUT_DONE, inReply(withoutLastLineEnd)),
  ],
  'sse/event-terminated:none': [
    'No event has a blank line',
    inEvents((event) => [encodeEvent(event).slice(0, -1)]),
  ],
};

export const TRANSPORT_FAULTS: FaultTable = {
  'sse/event-terminated:done': ['`[DONE]` has no blank line', inReply(withoutLastLineEnd)],
  'sse/only-chunks': [
    'A keep-alive is sent as a JSON event',
    inFrames((frame, position) => (position === 1 ? [{ data: { type: 'ping' } }, frame] : [frame])),
  ],
  'sse/no-id-or-retry': [
    'Events have an `id:` line',
    inEvents((event, position) => [`id: ${position}\n${encodeEvent(event)}`]),
  ],
  'sse/done-sentinel': ['`[DONE]` is never sent', WITHOUT_DONE],
  'sse/nothing-after-done': ['An empty chunk follows `[DONE]`', perRequest(chunkAfterDone)],
};
