import { didYouMean, unknownName } from '../support/did-you-mean.ts';
import { CallproofError } from '../support/errors.ts';
import { globMatcher } from '../support/glob.ts';
import { excerpt } from '../support/text.ts';
import type { Case } from './case.ts';
import type { Corpus } from './load-corpus.ts';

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
    .map((entry) => entry.read())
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
