import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Case } from '../corpus/case.ts';
import { CASE_EXTENSION } from '../corpus/case-files.ts';
import { corpusFolderOf } from '../corpus/corpus-folder-of.ts';
import { type Corpus, loadCorpus } from '../corpus/load-corpus.ts';
import { BUILT_IN_CORPUS, loadDialects } from '../corpus/load-dialects.ts';
import { readCase } from '../corpus/read-case.ts';
import { didYouMean } from '../support/did-you-mean.ts';
import { CallproofError } from '../support/errors.ts';
import type { ShrinkArguments } from './shrink.ts';

interface FoundCase {
  original: Case;
  dialects: Corpus['dialects'];
  folder?: string;
}

/** The case that a path, an id or an alias names. Only an alias needs the whole corpus loaded. */
export function findCase({ case: name, corpus }: ShrinkArguments): FoundCase {
  const byId = ['yaml', 'yml', 'json'].map((extension) =>
    join(corpus ?? BUILT_IN_CORPUS, `${name}.${extension}`),
  );
  const isFile = CASE_EXTENSION.test(name) || statSync(name, { throwIfNoEntry: false })?.isFile();
  const path = isFile ? name : byId.find((candidate) => existsSync(candidate));
  if (path !== undefined) {
    const folder = corpus ?? corpusFolderOf(path);
    const dialects = loadDialects(folder);
    return {
      original: readCase(path, isFile ? basename(name).replace(CASE_EXTENSION, '') : name, dialects),
      dialects,
      folder,
    };
  }
  const { entries, dialects } = loadCorpus(corpus);
  const original = entries.find(({ aliases }) => aliases.includes(name))?.read();
  if (original) return { original, dialects, folder: corpus };
  const suggestion = didYouMean(
    name,
    entries.map(({ id }) => id),
  );
  throw new CallproofError('usage', `"${name}" is neither a file nor the id of a case.${suggestion}`);
}
