import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dataFileReader } from '../support/data-file.ts';
import { packagePath } from '../support/package.ts';
import schema from './dialect.schema.json' with { type: 'json' };
import type { Dialect } from './dialect.ts';

export const BUILT_IN_CORPUS = packagePath('corpus');
export const DIALECT_FILE = 'dialect.yaml';

type DialectFile = Omit<Dialect, 'name' | 'tokens' | 'end_tokens'> & Partial<Dialect>;

const readDialectFile = dataFileReader<DialectFile>(schema);

/** The built-in dialects, and those of `corpusFolder`, which replace any of the same name. */
export function loadDialects(corpusFolder?: string): Map<string, Dialect> {
  const dialects = new Map<string, Dialect>();
  for (const folder of new Set([BUILT_IN_CORPUS, corpusFolder ?? BUILT_IN_CORPUS])) {
    for (const name of readdirSync(folder).sort()) {
      const path = join(folder, name, DIALECT_FILE);
      if (existsSync(path))
        dialects.set(name, { tokens: [], end_tokens: [], ...readDialectFile(path).value, name });
    }
  }
  return dialects;
}
