import { createHash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_DATA_FILE_BYTES } from '../support/data-file.ts';
import { CallproofError, messageOf } from '../support/errors.ts';
import { writeAtomically } from '../support/files.ts';

/** Writes a case under a name made from its content, and returns the path. A file that is there may hold edits, and stays. */
export function saveCase(folder: string, stem: string, yaml: string): string {
  checkSize(Buffer.byteLength(yaml));
  const hash = createHash('sha256').update(yaml).digest('hex').slice(0, 8);
  const path = join(folder, `${stem.replace(/[^a-z\d]+/gi, '-').slice(0, 60)}-${hash}.yaml`);
  try {
    mkdirSync(folder, { recursive: true });
    if (!existsSync(path)) writeAtomically(path, [yaml]);
  } catch (error) {
    throw new CallproofError(
      'file',
      `${folder} cannot be written (${messageOf(error)}). Name another with --out`,
    );
  }
  return path;
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_DATA_FILE_BYTES) {
    throw new CallproofError(
      'file',
      `it is over the ${MAX_DATA_FILE_BYTES / 2 ** 20} MiB that a case file may have`,
    );
  }
}
