import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CallproofError, FileProblems, problemsIn } from '../support/errors.ts';
import type { Case } from './case.ts';
import { CASE_EXTENSION, caseFiles } from './case-files.ts';
import { type CorpusEntry, corpusEntry } from './corpus-entry.ts';
import type { Dialect } from './dialect.ts';
import { BUILT_IN_CORPUS, loadDialects } from './load-dialects.ts';

export interface Corpus {
  entries: CorpusEntry[];
  /** Every entry, read. */
  readonly cases: Case[];
  dialects: ReadonlyMap<string, Dialect>;
  /** Covers the cases' ids and texts. */
  hash: string;
}

/** A folder that is named is checked in full. The built-in cases are known to be sound, and are read as needed. */
export function loadCorpus(named?: string): Corpus {
  const folder = named ?? BUILT_IN_CORPUS;
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new CallproofError('file', `${folder}: not a folder. --corpus takes a folder of case files.`);
  }
  const dialects = loadDialects(folder);
  const owners = new Map<string, string>();
  const problems: string[] = [];
  const entries = caseFiles(folder).flatMap((relativePath) => {
    const path = join(folder, relativePath);
    try {
      const entry = corpusEntry(path, relativePath.replace(CASE_EXTENSION, ''), dialects);
      if (named !== undefined) entry.read();
      for (const id of [entry.id, ...entry.aliases]) {
        const owner = owners.get(id);
        if (owner) problems.push(`${path}: the id "${id}" is already used by ${owner}`);
        owners.set(id, path);
      }
      return entry;
    } catch (error) {
      problems.push(...problemsIn(error));
      return [];
    }
  });
  if (problems.length > 0) throw new FileProblems(problems);
  return {
    entries,
    get cases(): Case[] {
      return entries.map((entry) => entry.read());
    },
    dialects,
    hash: createHash('sha256')
      .update(JSON.stringify(entries.map(({ id, hash }) => [id, hash])))
      .digest('hex'),
  };
}
