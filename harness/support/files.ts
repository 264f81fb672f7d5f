import { closeSync, openSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CallproofError, messageOf } from './errors.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'this is a folder, not a file',
  ELOOP: 'this is a link that leads back to itself',
  EACCES: 'permission denied',
};

export function readText(path: string, maxBytes: number): string {
  return decodeText(readBytes(path, maxBytes), path);
}

/** UTF-8, unless a byte order mark says otherwise. */
export function decodeText(bytes: Uint8Array, path: string): string {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    if (!text.includes('\0')) return text;
  } catch {
    // Refused below, with the line.
  }
  const line = legacyHookDecode(bytes)
    .split(/[\0\ufffd]/, 1)
    .join('')
    .split('\n').length;
  throw new CallproofError('file', `${path}:${line}: not valid UTF-8 text. Save the file as UTF-8.`);
}

/** For a saved response, where bytes that are not UTF-8 are a finding and must stay as they are. */
export function withoutByteOrderMark(bytes: Buffer): Buffer {
  const encoding = getBOMEncoding(bytes);
  if (encoding === 'utf-8') return bytes.subarray(3);
  return encoding ? Buffer.from(legacyHookDecode(bytes)) : bytes;
}

/** All of a stream, or undefined when it is larger than `maxBytes`. */
export async function readStream(
  stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  maxBytes: number,
): Promise<Buffer | undefined> {
  const blocks: Uint8Array[] = [];
  let size = 0;
  for await (const block of stream) {
    size += block.length;
    if (size > maxBytes) return undefined;
    blocks.push(block);
  }
  return Buffer.concat(blocks);
}

// Reads in blocks because a pipe has no size to ask for.
export function readBytes(path: string, maxBytes: number): Buffer {
  const blocks: Buffer[] = [];
  let size = 0;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    while (size <= maxBytes) {
      const block = Buffer.allocUnsafe(64 * 1024);
      const length = readSync(descriptor, block);
      if (length === 0) return Buffer.concat(blocks);
      blocks.push(block.subarray(0, length));
      size += length;
    }
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new CallproofError('file', `${path}: ${reason}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  throw new CallproofError('file', `${path}: larger than the limit of ${maxBytes / 2 ** 20} MiB`);
}

const MAX_TEMPLATE_BYTES = 2 ** 20;

export function readChatTemplate(path: string): string {
  return readText(path, MAX_TEMPLATE_BYTES);
}

/** A reader finds the old file or the whole new one, also after a crash. */
export function writeAtomically(path: string, parts: Iterable<string>): void {
  const draft = `${path}.${process.pid}.tmp`;
  const descriptor = openSync(draft, 'w');
  try {
    try {
      for (const part of parts) writeFileSync(descriptor, part);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
