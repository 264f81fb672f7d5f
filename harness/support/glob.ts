import picomatch from 'picomatch';
import { groupBy } from './group-by.ts';

/** Matches case and rule ids. `*` also crosses `/`, and an id always matches itself, whatever it holds. */
export function globMatcher(pattern: string): (id: string) => boolean {
  if (isPlain(pattern)) return (id) => id === pattern;
  const matches = picomatch(pattern, { bash: true, dot: true });
  return (id) => id === pattern || matches(id);
}

/** Finds the items that have a name which matches a glob. A plain name costs no search. */
export function globIndex<Item>(
  items: readonly Item[],
  namesOf: (item: Item) => string[],
): (pattern: string) => Item[] {
  const named = items.flatMap((item) => namesOf(item).map((name) => ({ name, item })));
  const byName = new Map(groupBy(named, ({ name }) => name).map((group) => [group[0].name, group]));
  return (pattern) => {
    const matches = globMatcher(pattern);
    const found = isPlain(pattern) ? (byName.get(pattern) ?? []) : named.filter(({ name }) => matches(name));
    return [...new Set(found.map(({ item }) => item))];
  };
}

// picomatch drops a leading `./`.
function isPlain(pattern: string): boolean {
  return /^\w[\w./-]*$/.test(pattern);
}
