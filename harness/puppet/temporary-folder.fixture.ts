import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** A folder that lasts until the tests of this file or suite are over. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'callproof-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
