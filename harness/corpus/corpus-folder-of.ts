import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DIALECT_FILE } from './load-dialects.ts';

/** The corpus that a file belongs to, if it lies beside a `dialect.yaml`. */
export function corpusFolderOf(path: string): string | undefined {
  return existsSync(join(dirname(path), DIALECT_FILE)) ? join(dirname(path), '..') : undefined;
}
