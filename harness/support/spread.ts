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
