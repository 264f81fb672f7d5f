import { type LiveRates, type LiveRun, MEASURES } from '../../results/format.ts';
import type { Rate } from '../../support/statistics.ts';
import { counted } from '../wording.ts';
import { hardwareText, intervalText, MEASURE_NAMES, measureText, percent } from './live-wording.ts';

/** What the top of the page shows of a live run. */
export function liveOverview(live: LiveRun): object {
  return {
    server: rateView(live.server),
    model: rateView(live.model),
    facts: liveFacts(live),
    speed: speedCharts([live]),
  };
}

export function liveFacts(live: LiveRun): { name: string; value: string }[] {
  const { repeat, concurrency, maxTokens, extraBody, requests, tokens, hardware } = live;
  return [
    {
      name: 'Trials',
      value: `${repeat} in each mode, ${concurrency} at a time, up to ${counted(maxTokens, 'token')}`,
    },
    ...(extraBody ? [{ name: 'Extra fields', value: JSON.stringify(extraBody) }] : []),
    { name: 'Cost', value: `${counted(requests, 'request')}, about ${counted(tokens, 'token')}` },
    ...(hardware ? [{ name: 'Hardware', value: hardwareText(hardware) }] : []),
  ];
}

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

/** What `speed.hbs` draws: for each measure, a box plot of each run on one scale from zero. */
export function speedCharts(runs: readonly { label?: string; speed: LiveRates['speed'] }[]): object[] {
  return MEASURES.flatMap((measure) => {
    if (runs.every(({ speed }) => !speed[measure])) return [];
    const most = Math.max(...runs.map(({ speed }) => speed[measure]?.p95 ?? 0)) || 1;
    const place = (value: number): string => `${((value / most) * 100).toFixed(1)}%`;
    const rows = runs.map(({ label, speed: { [measure]: spread } }) => ({
      label,
      box: spread && {
        count: spread.count,
        median: measureText(measure, spread.median),
        range: `${measureText(measure, spread.p5)} to ${measureText(measure, spread.p95)}`,
        from: place(spread.p5),
        to: place(spread.p95),
        left: place(spread.p25),
        width: place(spread.p75 - spread.p25),
        at: place(spread.median),
      },
    }));
    return { name: MEASURE_NAMES[measure], better: measure === 'tokensPerSecond' ? 'higher' : 'lower', rows };
  });
}
