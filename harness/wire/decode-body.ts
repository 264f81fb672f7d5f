import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import { messageOf } from '../support/errors.ts';
import { excerpt } from '../support/text.ts';
import type { NoResponse, Received } from './send-request.ts';

export const MAX_RESPONSE_BYTES = 128 * 2 ** 20;
export const TOO_LARGE = `the response is over the limit of ${MAX_RESPONSE_BYTES / 2 ** 20} MiB`;

const MAX_EVENT_BYTES = 64 * 2 ** 20;
// A line or an object takes a few bytes on the wire and up to a hundred times as many in memory.
const MAX_LINES = 2_000_000;
const MAX_CONTAINERS = 4_000_000;
// In a list each may be a choice or a call, which takes a kilobyte.
const MAX_LISTED = 1_000_000;

const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const COMMA = 0x2c;
const BRACKET = 0x5b;
const BRACE = 0x7b;

/** Why judging this body would take too much memory, if it would. */
export function exceededLimit(body: Buffer): string | undefined {
  if (body.length <= MAX_LINES) return undefined;
  const { lines, containers, listed, longestEvent } = measure(body);
  const isStream = /^\s*(data|event|id|retry)?:/.test(body.toString('utf8', 0, 64));
  if (isStream && longestEvent > MAX_EVENT_BYTES) {
    return `an event is over the limit of ${MAX_EVENT_BYTES / 2 ** 20} MiB`;
  }
  const over = (limit: number): string => `the response is over the limit of ${limit.toLocaleString('en')}`;
  if (lines > MAX_LINES) return `${over(MAX_LINES)} lines`;
  if (listed > MAX_LISTED) return `${over(MAX_LISTED)} objects in lists`;
  return containers > MAX_CONTAINERS ? `${over(MAX_CONTAINERS)} objects and arrays` : undefined;
}

// Brackets inside strings count too, since arguments are JSON in a string.
function measure(body: Buffer): Record<'lines' | 'containers' | 'listed' | 'longestEvent', number> {
  let lines = 0;
  let containers = 0;
  let listed = 0;
  let previous = 0;
  let longestEvent = 0;
  let lineStart = 0;
  let eventStart = 0;
  for (let at = 0; at < body.length; at++) {
    const byte = body[at] as number;
    if (byte === BRACE || byte === BRACKET) containers++;
    if (byte === BRACE && previous === COMMA) listed++;
    if (byte > SPACE) previous = byte;
    if (byte !== LINE_FEED && byte !== RETURN) continue;
    if (at > lineStart) lines++;
    else {
      longestEvent = Math.max(longestEvent, at - eventStart);
      eventStart = at;
    }
    if (byte === RETURN && body[at + 1] === LINE_FEED) at++;
    lineStart = at + 1;
  }
  return { lines, containers, listed, longestEvent: Math.max(longestEvent, body.length - eventStart) };
}

// As in `fetch`, a body that is cut off gives what it holds.
const ZLIB = { maxOutputLength: MAX_RESPONSE_BYTES, finishFlush: constants.Z_SYNC_FLUSH };
const BROTLI = { maxOutputLength: MAX_RESPONSE_BYTES, finishFlush: constants.BROTLI_OPERATION_FLUSH };
const ZLIB_METHOD = 8;

const gunzip = (body: Buffer): Buffer => unzipSync(body, ZLIB);

/** By `content-encoding`. */
export const DECODERS = new Map<string, (body: Buffer) => Buffer>([
  ['identity', (body) => body],
  ['gzip', gunzip],
  ['x-gzip', gunzip],
  ['deflate', (body) => ((body[0] ?? 0) % 16 === ZLIB_METHOD ? gunzip(body) : inflateRawSync(body, ZLIB))],
  ['br', (body) => brotliDecompressSync(body, BROTLI)],
]);

const OTHER_COMPRESSION = ['zstd', 'compress'];
const MOST_ENCODINGS = 5;

/**
 * The response as a client reads it, if it is within the limits. We ask for no compression, but real
 * clients would cope with it, so it is no fault.
 */
export function decodeBody(received: Received): Received | NoResponse {
  const encodings =
    received.headers['content-encoding']?.toLowerCase().split(/\s*,\s*/, MOST_ENCODINGS) ?? [];
  let { body } = received;
  try {
    for (const name of encodings.toReversed()) {
      if (OTHER_COMPRESSION.includes(name)) {
        return {
          failure: 'limit',
          reason: `the response is in ${excerpt(name)}, which callproof cannot read`,
        };
      }
      body = DECODERS.get(name)?.(body) ?? body;
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE')
      return { failure: 'limit', reason: TOO_LARGE };
    return { failure: 'connection', reason: `a compressed body that cannot be read (${messageOf(error)})` };
  }
  const reason = exceededLimit(body);
  if (reason !== undefined) return { failure: 'limit', reason };
  if (body === received.body) return received;
  return { ...received, body, reads: [{ end: body.length, ms: received.reads.at(-1)?.ms ?? 0 }] };
}
