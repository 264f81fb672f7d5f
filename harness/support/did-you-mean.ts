import { distance } from 'fastest-levenshtein';
import { CallproofError } from './errors.ts';
import { excerpt } from './text.ts';

const LONGEST_NAME = 200;

/** ` Did you mean "hermes"?`, to follow a sentence, or nothing if no known name is near. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const wanted = typed.slice(0, LONGEST_NAME).toLowerCase();
  // A swapped pair of letters is two edits.
  const mostEdits = Math.min(Math.max(2, wanted.length / 4), wanted.length - 1);
  const ranked = [...known]
    .map((name) => ({ name, edits: distance(wanted, name.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  const nearest =
    ranked.find(({ edits }) => edits <= mostEdits) ??
    ranked.find(({ name }) => wanted.length > 2 && name.toLowerCase().includes(wanted));
  return nearest ? ` Did you mean "${nearest.name}"?` : '';
}

const MOST_NAMES_SHOWN = 40;

/** The refusal of a name that is not among the known ones. Of a `kind` with many, `callproof list` has them all. */
export function unknownName(kind: string, typed: string, known: Iterable<string>): CallproofError {
  const names = [...known];
  const all =
    names.length > MOST_NAMES_SHOWN ? `See \`callproof list ${kind}s\`.` : `Known: ${names.join(', ')}.`;
  return new CallproofError('usage', `Unknown ${kind} ${excerpt(typed)}.${didYouMean(typed, names)} ${all}`);
}
