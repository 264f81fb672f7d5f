import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import { MAX_RESPONSE_BYTES } from './response-limits.ts';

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
