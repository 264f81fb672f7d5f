import { type LiveRates, MEASURES } from '../../results/format.ts';
import { MEASURE_NAMES, measureText } from './live-wording.ts';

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
