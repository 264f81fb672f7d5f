import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CallproofError } from '../../support/callproof-error.ts';

const FILE = 'results.json';

/** The results files that a path stands for: itself, a report folder's, or those of the report folders in it. */
export function findResults(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  if (existsSync(join(path, FILE))) return [join(path, FILE)];
  const found = readdirSync(path)
    .map((name) => join(path, name, FILE))
    .filter(existsSync);
  if (found.length > 0) return found;
  throw new CallproofError('file', `${path}: there is no ${FILE} in this folder or in those inside it.`);
}
