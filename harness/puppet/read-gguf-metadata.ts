import { closeSync, openSync, readSync } from 'node:fs';
import { CallproofError, messageOf } from '../support/errors.ts';
import { GGUF_MAGIC, VALUE_TYPE } from './gguf-format.ts';

const BLOCK_BYTES = 2 ** 20;
const MAX_METADATA_BYTES = 256 * 2 ** 20;
const MAX_ARRAY_LENGTH = 2 ** 22;

// Indexed by GGUF's value type.
const SCALARS: Record<number, [size: number, read: (bytes: Buffer) => number | boolean]> = {
  0: [1, (bytes) => bytes.readUInt8()],
  1: [1, (bytes) => bytes.readInt8()],
  2: [2, (bytes) => bytes.readUInt16LE()],
  3: [2, (bytes) => bytes.readInt16LE()],
  4: [4, (bytes) => bytes.readUInt32LE()],
  5: [4, (bytes) => bytes.readInt32LE()],
  6: [4, (bytes) => bytes.readFloatLE()],
  7: [1, (bytes) => bytes.readUInt8() !== 0],
  10: [8, (bytes) => Number(bytes.readBigUInt64LE())],
  11: [8, (bytes) => Number(bytes.readBigInt64LE())],
  12: [8, (bytes) => bytes.readDoubleLE()],
};

/** The key-value header of a GGUF file. The tensors after it, which may be huge, are not read. */
export function readGgufMetadata(path: string): Map<string, unknown> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    return readHeader(byteReader(descriptor));
  } catch (error) {
    throw new CallproofError('file', `${path}: cannot be read as a GGUF file (${messageOf(error)})`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function readHeader(take: (length: number) => Buffer): Map<string, unknown> {
  const u32 = (): number => take(4).readUInt32LE();
  const u64 = (): number => Number(take(8).readBigUInt64LE());
  const string = (): string => take(u64()).toString();
  const value = (type: number): unknown => {
    if (type === VALUE_TYPE.string) return string();
    if (type === VALUE_TYPE.array) {
      const [itemType, length] = [u32(), u64()];
      if (length > MAX_ARRAY_LENGTH) throw new Error('a list in it is too long');
      return Array.from({ length }, () => value(itemType));
    }
    const scalar = SCALARS[type];
    if (!scalar) throw new Error(`unknown value type ${type}`);
    return scalar[1](take(scalar[0]));
  };

  if (take(4).toString() !== GGUF_MAGIC) throw new Error(`it does not start with ${GGUF_MAGIC}`);
  const version = u32();
  if (version !== 2 && version !== 3) throw new Error(`unknown version ${version}`);
  const [_tensorCount, entryCount] = [u64(), u64()];
  const metadata = new Map<string, unknown>();
  for (let entry = 0; entry < entryCount; entry++) metadata.set(string(), value(u32()));
  return metadata;
}

function byteReader(descriptor: number): (length: number) => Buffer {
  let unread = Buffer.alloc(0);
  let taken = 0;
  return (length) => {
    taken += length;
    if (taken > MAX_METADATA_BYTES) throw new Error('its header is too large');
    while (unread.length < length) {
      const block = Buffer.allocUnsafe(Math.max(length, BLOCK_BYTES));
      const size = readSync(descriptor, block);
      if (size === 0) throw new Error('it ends inside its header');
      unread = Buffer.concat([unread, block.subarray(0, size)]);
    }
    const bytes = unread.subarray(0, length);
    unread = unread.subarray(length);
    return bytes;
  };
}
