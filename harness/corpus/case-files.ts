import { type Dirent, existsSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { CallproofError, messageOf } from '../support/errors.ts';
import { DIALECT_FILE } from './dialect.ts';

export const CASE_EXTENSION = /\.(ya?ml|json)$/i;
const FOLDERS_WITH_OTHER_FORMATS = new Set(['wire', 'live']);
const NEVER_CASES = new Set([DIALECT_FILE, 'node_modules', '__MACOSX', 'package.json', 'package-lock.json']);

/** The paths of the case files under `root`, from there. `above` holds the folders that led to `prefix`. */
export function caseFiles(root: string, prefix = '', above: readonly string[] = []): string[] {
  const folder = realpathSync(join(root, prefix));
  // A link back to a folder that is being read, or to one that holds it, would never end.
  if (above.some((outer) => (outer + sep).startsWith(join(folder, sep)))) return [];
  const entries = entriesIn(join(root, prefix));
  const holdsReports = entries.some(({ name }) => name === 'junit.xml' || name === 'index.html');
  return entries
    .filter(({ name }) => !name.startsWith('.') && !NEVER_CASES.has(name))
    .filter(({ name }) => !(holdsReports && name === 'results.json'))
    .flatMap((entry) => {
      const { name } = entry;
      const path = prefix + name;
      const stats = entry.isFile() ? entry : statsOf(join(root, path));
      if (stats?.isDirectory()) {
        return FOLDERS_WITH_OTHER_FORMATS.has(path) ? [] : caseFiles(root, `${path}/`, [...above, folder]);
      }
      // A broken link is kept, for the reader to report. Reading a pipe would wait for ever.
      return CASE_EXTENSION.test(name) && (stats?.isFile() ?? true) ? [path] : [];
    });
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    throw new CallproofError('file', `${folder}: cannot be read (${messageOf(error)})`);
  }
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The corpus that a file belongs to, if it lies beside a `dialect.yaml`. */
export function corpusFolderOf(path: string): string | undefined {
  return existsSync(join(dirname(path), DIALECT_FILE)) ? join(dirname(path), '..') : undefined;
}
