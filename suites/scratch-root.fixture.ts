import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** vitest's global set-up. Test files share their fixtures, so scratch folders must last until all have run. */
export function setup() {
  const root = mkdtempSync(join(tmpdir(), 'callproof-test-'));
  process.env.CALLPROOF_TEST_SCRATCH = root;
  return () => rmSync(root, { recursive: true, force: true });
}
