import { createHash, hash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readDataText } from '../support/data-file.ts';
import { didYouMean, unknownName } from '../support/did-you-mean.ts';
import { CallproofError, FileProblems, problemsIn } from '../support/errors.ts';
import { globMatcher } from '../support/glob.ts';
import { excerpt } from '../support/text.ts';
import { borrowing, type Case } from './case.ts';
import { CASE_EXTENSION, caseFiles, corpusFolderOf } from './case-files.ts';
import { corpusFolders, type Dialect, type Folders, loadDialects } from './dialect.ts';
import { readCase } from './read-case.ts';

export interface Corpus {
  entries: CorpusEntry[];
  /** Every entry, read. */
  readonly cases: Case[];
  dialects: ReadonlyMap<string, Dialect>;
  /** Covers the cases' ids and texts. */
  hash: string;
}

/** A folder that is named is checked in full. The built-in cases are known to be sound, and are read as needed. */
export function loadCorpus(named?: Folders): Corpus {
  const folders = checkedFolders(named);
  const dialects = loadDialects(folders);
  const files = folders.flatMap((folder) =>
    caseFiles(folder).map((relativePath) => ({ folder, relativePath })),
  );
  const owners = new Map<string, string>();
  const problems: string[] = [];
  const entries = files.flatMap(({ folder, relativePath }) => {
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

/** A case file, and what can be told of it without parsing it, which takes most of the time to load it. */
interface CorpusEntry {
  id: string;
  aliases: readonly string[];
  /** Of its text, whatever the encoding and line endings. */
  hash: string;
  /** False only if its case is of another dialect. */
  mayBeOf(dialect: string): boolean;
  read(): Case;
}

function corpusEntry(path: string, id: string, dialects: ReadonlyMap<string, Dialect>): CorpusEntry {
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
    mayBeOf: (dialect) =>
      testCase
        ? testCase.dialect === dialect || testCase.borrows !== undefined
        : text.includes(dialect) || !/^dialect:/m.test(text),
    read,
  };
}

interface Selection {
  dialects?: readonly string[];
  only?: readonly string[];
}

export function selectCases(corpus: Corpus, { dialects = [], only = [] }: Selection): Case[] {
  const unknown = dialects.find((name) => !corpus.dialects.has(name));
  if (unknown !== undefined) throw unknownName('dialect', unknown, corpus.dialects.keys());
  if (corpus.entries.length === 0) {
    throw new CallproofError('file', 'The corpus folder holds no .yaml or .json case files.');
  }
  const matchers = only.map(globMatcher);
  const selected = corpus.entries
    .filter(
      ({ id, aliases }) => only.length === 0 || matchers.some((matches) => [id, ...aliases].some(matches)),
    )
    .filter(({ mayBeOf }) => dialects.length === 0 || dialects.some(mayBeOf))
    .map((entry) => borrowing(entry.read(), dialects))
    .filter(({ dialect }) => dialects.length === 0 || dialects.includes(dialect));
  const ids = corpus.entries.flatMap(({ id, aliases }) => [id, ...aliases]);
  // A mistyped glob beside a good one would otherwise leave its cases out unnoticed.
  const idle = only.find((glob) => !ids.some(globMatcher(glob)));
  if (idle !== undefined) {
    const advice = didYouMean(idle, ids) || ` It takes a glob over ids such as "${ids[0]}".`;
    throw new CallproofError('usage', `No case is selected by --only ${excerpt(idle)}.${advice}`);
  }
  if (selected.length === 0) {
    const wanted = only.length > 0 ? 'matches --only' : 'is in the corpus';
    throw new CallproofError('usage', `No case is selected: none of ${dialects.join(' or ')} ${wanted}.`);
  }
  return selected;
}

function checkedFolders(named?: Folders): string[] {
  const folders = corpusFolders(named);
  const wrong = folders.find((folder) => !existsSync(folder) || !statSync(folder).isDirectory());
  if (wrong === undefined) return folders;
  throw new CallproofError('file', `${wrong}: not a folder. --corpus takes a folder of case files.`);
}

/** The case that a path, an id or an alias names, as a corpus of its own. Only an alias needs all cases loaded. */
export function findCase(
  name: string,
  named?: Folders,
  dialect?: string,
): { testCase: Case; corpus: Corpus } {
  const isFile = CASE_EXTENSION.test(name) || statSync(name, { throwIfNoEntry: false })?.isFile();
  const byId = checkedFolders(named).flatMap((folder) =>
    ['yaml', 'yml', 'json'].map((extension) => join(folder, `${name}.${extension}`)),
  );
  const [path, twin] = isFile ? [name] : byId.filter((candidate) => existsSync(candidate));
  if (twin) throw new CallproofError('file', `${twin}: the id "${name}" is already used by ${path}`);
  const { entries, dialects } =
    path === undefined
      ? loadCorpus(named)
      : { entries: [], dialects: loadDialects(named ?? corpusFolderOf(path)) };
  const entry =
    path === undefined
      ? entries.find(({ aliases }) => aliases.includes(name))
      : corpusEntry(path, isFile ? basename(name).replace(CASE_EXTENSION, '') : name, dialects);
  if (!entry) {
    const suggestion = didYouMean(
      name,
      entries.map(({ id }) => id),
    );
    throw new CallproofError('usage', `"${name}" is neither a file nor the id of a case.${suggestion}`);
  }
  if (dialect !== undefined && !dialects.has(dialect)) throw unknownName('dialect', dialect, dialects.keys());
  const testCase = borrowing(entry.read(), dialect === undefined ? [] : [dialect]);
  if (testCase.dialect !== (dialect ?? testCase.dialect)) {
    throw new CallproofError(
      'usage',
      `${name} is a case of ${testCase.dialect}, so it cannot run in ${dialect}.`,
    );
  }
  return { testCase, corpus: { entries: [entry], cases: [testCase], dialects, hash: entry.hash } };
}
