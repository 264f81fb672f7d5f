/** A share of trials, with its 95% interval. */
export interface Rate {
  passed: number;
  judged: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** Wilson's interval, which stays honest for few trials and for shares of 0 and 1. */
export function rateOf(passed: number, judged: number): Rate {
  if (judged === 0) return { passed, judged, low: 0, high: 1 };
  const centre = passed + Z ** 2 / 2;
  const reach = Z * Math.sqrt((passed * (judged - passed)) / judged + Z ** 2 / 4);
  const bound = (count: number): number => Math.abs(Number((count / (judged + Z ** 2)).toFixed(4)));
  return { passed, judged, low: bound(centre - reach), high: bound(centre + reach) };
}

/** Where some measurements lie: their count and percentiles. */
export interface Spread {
  count: number;
  p5: number;
  p25: number;
  median: number;
  p75: number;
  p95: number;
}

export function spreadOf(values: readonly number[]): Spread | undefined {
  if (values.length === 0) return undefined;
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number): number => {
    const place = share * (sorted.length - 1);
    const [below = 0, above = below] = sorted.slice(Math.floor(place), Math.floor(place) + 2);
    return Number((below + (above - below) * (place % 1)).toFixed(1));
  };
  return { count: sorted.length, p5: at(0.05), p25: at(0.25), median: at(0.5), p75: at(0.75), p95: at(0.95) };
}
