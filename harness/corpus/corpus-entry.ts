import { hash } from 'node:crypto';
import { readDataText } from '../support/data-file.ts';
import type { Case } from './case.ts';
import type { Dialect } from './dialect.ts';
import { readCase } from './read-case.ts';

/** A case file, and what can be told of it without parsing it, which takes most of the time to load it. */
export interface CorpusEntry {
  id: string;
  aliases: readonly string[];
  /** Of its text, whatever the encoding and line endings. */
  hash: string;
  /** False only if its case is of another dialect. */
  mayBeOf(dialect: string): boolean;
  read(): Case;
}

export function corpusEntry(path: string, id: string, dialects: ReadonlyMap<string, Dialect>): CorpusEntry {
  const text = readDataText(path);
  let testCase: Case | undefined;
  const read = (): Case => {
    testCase ??= readCase(path, id, dialects);
    return testCase;
  };
  return {
    id,
    get aliases(): readonly string[] {
      return testCase || text.includes('aliases') ? read().aliases : [];
    },
    hash: hash('sha256', text.replaceAll('\r\n', '\n')),
    mayBeOf: (dialect) => testCase !== undefined || text.includes(dialect),
    read,
  };
}
