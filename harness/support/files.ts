import { closeSync, openSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { CallproofError, messageOf } from './errors.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'this is a folder, not a file',
  ELOOP: 'this is a link that leads back to itself',
  EACCES: 'permission denied',
};

/** A text file's bytes in UTF-8 with no byte order mark, also when it was saved as UTF-16. */
export function readFileAsUtf8(path: string, maxBytes: number): Buffer {
  return toUtf8(readAtMost(path, maxBytes));
}

export function toUtf8(bytes: Buffer): Buffer {
  // With no mark, UTF-16 shows in the zeros beside the first two letters.
  const zeros = [...bytes.subarray(0, 4)].map((byte) => (byte === 0 ? '0' : 'x')).join('');
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || zeros === 'x0x0')
    return Buffer.from(new TextDecoder('utf-16le').decode(bytes));
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || zeros === '0x0x')
    return Buffer.from(new TextDecoder('utf-16be').decode(bytes));
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
}

// Reads in blocks because a pipe has no size to ask for.
function readAtMost(path: string, maxBytes: number): Buffer {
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

const MAX_BYTES = 2 ** 20;

export function readChatTemplate(path: string): string {
  return readFileAsUtf8(path, MAX_BYTES).toString();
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
