import { DONE, encodeEvent, type Frame, isEvent } from '../../http/reply.ts';
import type { FaultTable, Wrapper } from '../fault.ts';
import { ignoring, inEvents, inFrames, inReply, perRequest } from '../wrappers/around.ts';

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

export const TRANSPORT_FAULTS: FaultTable = {
  'http/content-type': [
    'Replies are labelled `text/plain`',
    inReply((reply) => ({ ...reply, contentType: 'text/plain' })),
  ],
  'http/stream-honoured': ['`stream` is ignored', ignoring('stream')],
  'sse/event-terminated': [
    'The last event has no blank line',
    inFrames((frame) => [frame === DONE ? DONE.slice(0, -1) : frame]),
  ],
  'sse/data-is-json': [
    'An event has plain text as its data',
    inFrames((frame, position) => (position === 1 ? ['data: ping\n\n', frame] : [frame])),
  ],
  'sse/utf8': [
    'Streamed characters are cut after their first byte',
    inEvents((event) => [withCutCharacters(encodeEvent(event))]),
  ],
  'sse/only-chunks': [
    'A keep-alive is sent as a JSON event',
    inFrames((frame, position) => (position === 1 ? [{ data: { type: 'ping' } }, frame] : [frame])),
  ],
  'sse/no-id-or-retry': [
    'Events have an `id:` line',
    inEvents((event, position) => [`id: ${position}\n${encodeEvent(event)}`]),
  ],
  'sse/done-sentinel': ['`[DONE]` is never sent', inFrames((frame) => (frame === DONE ? [] : [frame]))],
  'sse/nothing-after-done': ['An empty chunk follows `[DONE]`', perRequest(chunkAfterDone)],
};
