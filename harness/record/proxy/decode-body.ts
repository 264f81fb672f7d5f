import { brotliDecompressSync, constants, inflateRawSync, unzipSync } from 'node:zlib';
import { CallproofError, messageOf } from '../../support/callproof-error.ts';
import { excerpt } from '../../support/excerpt.ts';
import type { CapturedBody } from './capture.ts';

const maxOutputLength = 128 * 2 ** 20;
// Flushing instead of finishing reads what there is of a body that was cut off.
const ZLIB = { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH };
const BROTLI = { maxOutputLength, finishFlush: constants.BROTLI_OPERATION_FLUSH };

const DECODERS = new Map<string, (bytes: Buffer) => Buffer>([
  ['identity', (bytes) => bytes],
  ['gzip', (bytes) => unzipSync(bytes, ZLIB)],
  ['x-gzip', (bytes) => unzipSync(bytes, ZLIB)],
  ['deflate', (bytes) => (hasZlibHeader(bytes) ? unzipSync : inflateRawSync)(bytes, ZLIB)],
  ['br', (bytes) => brotliDecompressSync(bytes, BROTLI)],
]);

export function decodeBody({ bytes, encoding = '' }: CapturedBody): Buffer {
  const names = encoding.toLowerCase().match(/[^\s,]+/g) ?? [];
  return names.reduceRight<Buffer>(
    (body, name) => {
      const decode = DECODERS.get(name);
      if (!decode) throw new CallproofError('setup', `the encoding ${excerpt(name, 20)} cannot be read`);
      try {
        return decode(body);
      } catch (error) {
        throw new CallproofError('setup', `the compressed body cannot be read (${messageOf(error)})`);
      }
    },
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
  );
}

function hasZlibHeader(bytes: Buffer): boolean {
  return bytes.length >= 2 && (bytes.readUInt8(0) & 0x0f) === 8 && bytes.readUInt16BE(0) % 31 === 0;
}
