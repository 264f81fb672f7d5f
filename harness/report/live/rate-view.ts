import type { Rate } from '../../support/statistics.ts';
import { intervalText, percent } from './live-wording.ts';

/** What `rate.hbs` draws: a dot for the rate, on a line for its interval. */
export function rateView(rate: Rate): object {
  const { passed, judged, low, high } = rate;
  if (judged === 0) return { judged };
  const place = (share: number): string => `${(share * 100).toFixed(1)}%`;
  return {
    passed,
    judged,
    percent: percent(passed / judged),
    interval: intervalText(rate),
    at: place(passed / judged),
    from: place(low),
    to: place(high),
  };
}
