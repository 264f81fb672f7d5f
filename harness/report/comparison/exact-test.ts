import type { Score } from '../../results/format.ts';

/** Two runs' counts under the same conditions. */
export type Stratum = readonly [Score, Score];

interface Distribution {
  least: number;
  chances: number[];
}

// Far below any threshold, and dropping such tails keeps the work near linear.
const NEGLIGIBLE = 1e-18;

/**
 * The two-sided p-value of the exact conditional test for stratified 2×2 tables, which for one stratum is Fisher's.
 * Strata keep a run that skipped the hard scenarios from looking better. Undefined if no outcome could have differed.
 */
export function exactTest(strata: readonly Stratum[]): number | undefined {
  const telling = strata.filter(([a, b]) => {
    const passed = a.passed + b.passed;
    return a.judged > 0 && b.judged > 0 && passed > 0 && passed < a.judged + b.judged;
  });
  if (telling.length === 0) return undefined;
  const { least, chances } = telling.map(hypergeometric).reduce(convolve);
  const seen = telling.reduce((sum, [a]) => sum + a.passed, 0) - least;
  const tail = (isIn: (place: number) => boolean): number =>
    chances.reduce((sum, chance, place) => (isIn(place) ? sum + chance : sum), 0);
  return Math.min(1, 2 * tail((place) => place <= seen), 2 * tail((place) => place >= seen));
}

/** How many of the stratum's passes fall to the first run, if the runs are alike. */
function hypergeometric([a, b]: Stratum): Distribution {
  const passed = a.passed + b.passed;
  const least = Math.max(0, passed - b.judged);
  const logs = [0];
  for (let count = least; count < Math.min(a.judged, passed); count++) {
    const ratio = ((a.judged - count) * (passed - count)) / ((count + 1) * (b.judged - passed + count + 1));
    logs.push((logs.at(-1) ?? 0) + Math.log(ratio));
  }
  const peak = logs.reduce((most, log) => Math.max(most, log));
  const weights = logs.map((log) => Math.exp(log - peak));
  const total = weights.reduce((sum, weight) => sum + weight);
  return trimmed(
    least,
    weights.map((weight) => weight / total),
  );
}

function convolve(a: Distribution, b: Distribution): Distribution {
  const chances = new Array<number>(a.chances.length + b.chances.length - 1).fill(0);
  for (const [i, first] of a.chances.entries()) {
    for (const [j, second] of b.chances.entries()) chances[i + j] = (chances[i + j] ?? 0) + first * second;
  }
  return trimmed(a.least + b.least, chances);
}

function trimmed(least: number, chances: number[]): Distribution {
  const start = chances.findIndex((chance) => chance > NEGLIGIBLE);
  const end = chances.findLastIndex((chance) => chance > NEGLIGIBLE);
  return { least: least + start, chances: chances.slice(start, end + 1) };
}
