import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CallproofError } from '../support/callproof-error.ts';
import { FileProblems, problemsIn } from '../support/file-problems.ts';
import type { Case } from './case.ts';
import type { Dialect } from './dialect.ts';
import { BUILT_IN_CORPUS, DIALECT_FILE, loadDialects } from './load-dialects.ts';
import { readCase } from './read-case.ts';

export const CASE_EXTENSION = /\.(ya?ml|json)$/i;
const FOLDERS_WITH_OTHER_FORMATS = new Set(['wire', 'live']);

export interface Corpus {
  cases: Case[];
  dialects: ReadonlyMap<string, Dialect>;
  /** Covers what the files mean, so line endings and comments do not change it. */
  hash: string;
}

export function loadCorpus(folder: string = BUILT_IN_CORPUS): Corpus {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new CallproofError('file', `${folder}: not a folder. --corpus takes a folder of case files.`);
  }
  const dialects = loadDialects(folder);
  const owners = new Map<string, string>();
  const problems: string[] = [];
  const cases = caseFiles(folder, '').flatMap((relativePath) => {
    const path = join(folder, relativePath);
    try {
      const testCase = readCase(path, relativePath.replace(CASE_EXTENSION, ''), dialects);
      for (const id of [testCase.id, ...testCase.aliases]) {
        const owner = owners.get(id);
        if (owner) problems.push(`${path}: the id "${id}" is already used by ${owner}`);
        owners.set(id, path);
      }
      return testCase;
    } catch (error) {
      problems.push(...problemsIn(error));
      return [];
    }
  });
  if (problems.length > 0) throw new FileProblems(problems);
  const hash = createHash('sha256').update(JSON.stringify(cases)).digest('hex');
  return { cases, dialects, hash };
}

function caseFiles(root: string, prefix: string): string[] {
  return readdirSync(join(root, prefix))
    .filter((name) => !name.startsWith('.') && name !== DIALECT_FILE)
    .sort()
    .flatMap((name) => {
      const path = prefix + name;
      if (!statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory()) {
        return CASE_EXTENSION.test(name) ? [path] : [];
      }
      return FOLDERS_WITH_OTHER_FORMATS.has(path) ? [] : caseFiles(root, `${path}/`);
    });
}
