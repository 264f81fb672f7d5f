import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = mkdtempSync(join(tmpdir(), 'callproof-bench-'));
process.once('exit', () => rmSync(root, { recursive: true, force: true }));

/** A new folder, which is removed at the end. */
export function scratchFolder(): string {
  return mkdtempSync(join(root, 'folder-'));
}
