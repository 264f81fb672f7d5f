import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { CallproofError } from '../../support/callproof-error.ts';
import { CASE_EXTENSION } from '../case-files.ts';
import { corpusFolderOf } from '../corpus-folder-of.ts';
import { DIALECT_FILE } from '../load-dialects.ts';

export interface FoundFile {
  path: string;
  /** The corpus that it belongs to, and its id there. */
  corpus: string;
  id: string;
  kind: 'case' | 'dialect' | 'wire case' | 'scenario';
}

/** The data files at or under these paths, each once. */
export function findFiles(paths: readonly string[]): FoundFile[] {
  const seen = new Set<string>();
  function walk(path: string, corpus: string): FoundFile[] {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || seen.size === seen.add(realpathSync(path)).size) return [];
    if (!stats.isDirectory()) return [describe(path, corpus)];
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !entry.name.startsWith('.') && entry.name !== 'node_modules')
      .map(({ name }) => join(path, name))
      .filter(
        (child) => CASE_EXTENSION.test(child) || statSync(child, { throwIfNoEntry: false })?.isDirectory(),
      )
      .sort()
      .flatMap((child) => walk(child, corpus));
  }
  return paths.flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new CallproofError('file', `${path}: no such file or folder`);
    return walk(path, corpusOf(stats.isDirectory() ? path : dirname(path)));
  });
}

function corpusOf(folder: string): string {
  const [own, parent] = resolve(folder).split(sep).reverse();
  if (own === 'wire' || own === 'live') return join(folder, '..');
  if (parent === 'live') return join(folder, '..', '..');
  return corpusFolderOf(join(folder, DIALECT_FILE)) ?? folder;
}

function describe(path: string, corpus: string): FoundFile {
  const id = relative(corpus, path).replaceAll(sep, '/').replace(CASE_EXTENSION, '');
  if (basename(path) === DIALECT_FILE) return { path, corpus, id, kind: 'dialect' };
  if (id.startsWith('wire/')) return { path, corpus, id, kind: 'wire case' };
  return { path, corpus, id, kind: id.startsWith('live/') ? 'scenario' : 'case' };
}
