import {
  accessSync,
  closeSync,
  constants,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CallproofError, cannotWrite, messageOf } from './errors.ts';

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

// Shared, since a block for each of a corpus's small files would keep the garbage collector busy.
const BLOCK = Buffer.allocUnsafe(64 * 1024);

/** The path `-` is standard input. It reads in blocks, because a pipe has no size to ask for. */
export function readBytes(path: string, maxBytes: number): Buffer {
  const blocks: Buffer[] = [];
  let size = 0;
  let descriptor: number | undefined;
  try {
    descriptor = path === '-' ? 0 : openSync(path, 'r');
    while (size <= maxBytes) {
      const length = readBlock(descriptor, BLOCK);
      if (length === 0) return Buffer.concat(blocks);
      blocks.push(Buffer.from(BLOCK.subarray(0, length)));
      size += length;
    }
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new CallproofError('file', `${path}: ${reason}`);
  } finally {
    if (descriptor) closeSync(descriptor);
  }
  throw tooLarge(path, maxBytes);
}

export function tooLarge(path: string, maxBytes: number): CallproofError {
  return new CallproofError('file', `${path}: larger than the limit of ${maxBytes / 2 ** 20} MiB`);
}

function readBlock(descriptor: number, block: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, block);
    } catch (error) {
      // Standard input may be shared with a process that has made it non-blocking.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

const MAX_TEMPLATE_BYTES = 2 ** 20;

export function readChatTemplate(path: string): string {
  return readText(path, MAX_TEMPLATE_BYTES);
}

/** A reader finds the old file or the whole new one, also after a crash. A link is written through. */
export function writeAtomically(path: string, parts: Iterable<string>): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe cannot be replaced.
  if (existing && !existing.isFile()) {
    writeFileSync(path, [...parts].join(''));
    return;
  }
  const real = followLinks(path);
  mkdirSync(dirname(real), { recursive: true });
  const draft = `${real}.${process.pid}.tmp`;
  const descriptor = openSync(draft, 'w', existing?.mode);
  try {
    try {
      for (const part of parts) writeFileSync(descriptor, part);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, real);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Unlike realpath, this also follows a link to a file that is yet to be written. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Tries the place, and leaves nothing there, so that no work is begun whose result could not be saved. */
export function checkWritable(path: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error(REASONS.EISDIR);
    if (existing) accessSync(path, constants.W_OK);
    if (existing && !existing.isFile()) return;
    let folder = dirname(resolve(followLinks(path)));
    while (!lstatSync(folder, { throwIfNoEntry: false })) folder = dirname(folder);
    rmdirSync(mkdtempSync(join(folder, '.callproof-')));
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Saves finished work at `path` or, if that fails, in a temporary folder. `problem` then says why, and where. */
export function saveOrRescue(path: string, save: (path: string) => void): { path: string; problem?: string } {
  try {
    save(path);
    return { path };
  } catch (error) {
    if (!(error instanceof CallproofError || (error instanceof Error && 'syscall' in error))) throw error;
    const failure = error instanceof CallproofError ? error : cannotWrite(path, error);
    try {
      const rescued = join(mkdtempSync(join(tmpdir(), 'callproof-rescued-')), basename(resolve(path)));
      save(rescued);
      return { path: rescued, problem: `${failure.message}. Saved as ${rescued} instead.` };
    } catch {
      throw failure;
    }
  }
}
