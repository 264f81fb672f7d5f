import picomatch from 'picomatch';

/** Matches case and rule ids. `*` also crosses `/`, and an id always matches itself, whatever it holds. */
export function globMatcher(pattern: string): (id: string) => boolean {
  const matches = picomatch(pattern, { bash: true, dot: true });
  return (id) => id === pattern || matches(id);
}
