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
  let text = readDataText(path);
  let testCase: Case | undefined;
  const read = (): Case => {
    // The YAML parser builds strings piece by piece, and a copy of them takes far less memory.
    testCase ??= structuredClone(readCase(path, id, dialects));
    text = '';
    return testCase;
  };
  return {
    id,
    get aliases(): readonly string[] {
      return testCase || text.includes('aliases') ? read().aliases : [];
    },
    hash: hash('sha256', text.replaceAll('\r\n', '\n')),
    mayBeOf: (dialect) => (testCase ? testCase.dialect === dialect : text.includes(dialect)),
    read,
  };
}
