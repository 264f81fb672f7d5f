import { CallproofError } from './callproof-error.ts';
import { didYouMean } from './did-you-mean.ts';
import { excerpt } from './excerpt.ts';

const MOST_NAMES_SHOWN = 40;

/** The refusal of a name that is not among the known ones. Of a `kind` with many, `callproof list` has them all. */
export function unknownName(kind: string, typed: string, known: Iterable<string>): CallproofError {
  const names = [...known];
  const all =
    names.length > MOST_NAMES_SHOWN ? `See \`callproof list ${kind}s\`.` : `Known: ${names.join(', ')}.`;
  return new CallproofError('usage', `Unknown ${kind} ${excerpt(typed)}.${didYouMean(typed, names)} ${all}`);
}
