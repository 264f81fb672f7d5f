import type { Case } from '../corpus/case.ts';
import type { Corpus } from '../corpus/load-corpus.ts';
import { CallproofError } from '../support/callproof-error.ts';
import { globMatcher } from '../support/glob.ts';

export interface Selection {
  dialects?: readonly string[];
  only?: readonly string[];
}

export function selectCases(corpus: Corpus, { dialects = [], only = [] }: Selection): Case[] {
  const unknown = dialects.find((name) => !corpus.dialects.has(name));
  if (unknown !== undefined) {
    throw new CallproofError(
      'usage',
      `Unknown dialect "${unknown}". Known: ${[...corpus.dialects.keys()].join(', ')}.`,
    );
  }
  if (corpus.cases.length === 0) {
    throw new CallproofError('file', 'The corpus folder holds no .yaml or .json case files.');
  }
  const matchers = only.map(globMatcher);
  const selected = corpus.cases.filter(
    ({ id, aliases, dialect }) =>
      (dialects.length === 0 || dialects.includes(dialect)) &&
      (only.length === 0 || matchers.some((matches) => [id, ...aliases].some(matches))),
  );
  if (selected.length === 0) {
    const example = corpus.cases[0]?.id;
    throw new CallproofError(
      'usage',
      `No case is selected. --only takes a glob over ids such as "${example}".`,
    );
  }
  return selected;
}
