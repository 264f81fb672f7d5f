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
