/** The tests that Holm's method rejects, so that the chance of any false claim among them is at most `alpha`. */
export function holm<Test extends { p: number }>(tests: readonly Test[], alpha: number): Test[] {
  const sorted = tests.toSorted((a, b) => a.p - b.p);
  const firstKept = sorted.findIndex(({ p }, rank) => p > alpha / (sorted.length - rank));
  return firstKept < 0 ? sorted : sorted.slice(0, firstKept);
}
