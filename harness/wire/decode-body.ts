import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import { messageOf } from '../support/callproof-error.ts';
import { excerpt } from '../support/excerpt.ts';
import { exceededLimit, MAX_RESPONSE_BYTES, TOO_LARGE } from './response-limits.ts';
import type { NoResponse, Received } from './send-request.ts';

// As in `fetch`, a body that is cut off gives what it holds.
const ZLIB = { maxOutputLength: MAX_RESPONSE_BYTES, finishFlush: constants.Z_SYNC_FLUSH };
const BROTLI = { maxOutputLength: MAX_RESPONSE_BYTES, finishFlush: constants.BROTLI_OPERATION_FLUSH };
const ZLIB_METHOD = 8;

const gunzip = (body: Buffer): Buffer => unzipSync(body, ZLIB);
const DECODERS = new Map<string, (body: Buffer) => Buffer>([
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
