import type { Hardware, LiveCase, Measure } from '../../results/format.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Rate } from '../../support/statistics.ts';

export const MEASURE_NAMES: Record<Measure, string> = {
  firstTokenMs: 'Time to first token',
  firstCallMs: 'Time to first call',
  tokensPerSecond: 'Tokens a second',
};

/** Only all is 100%, and only none is 0%. */
export function percent(share: number): string {
  const rounded = share > 0 && share < 1 ? Math.min(Math.max(Math.round(share * 100), 1), 99) : share * 100;
  return `${rounded}%`;
}

export function intervalText({ low, high }: Rate): string {
  return `${percent(low).slice(0, -1)}–${percent(high)}`;
}

/** Such as `9 of 10, 90% (60–98%)`. */
export function rateText(rate: Rate): string {
  const { passed, judged } = rate;
  return judged === 0
    ? 'not judged'
    : `${passed} of ${judged}, ${percent(passed / judged)} (${intervalText(rate)})`;
}

export function measureText(measure: Measure, value: number): string {
  if (measure === 'tokensPerSecond') return value.toFixed(value < 100 ? 1 : 0);
  return value < 1000 ? `${Math.round(value)} ms` : `${(value / 1000).toFixed(1)} s`;
}

export function hardwareText({ platform, cpu, cores, memoryGiB, gpus }: Hardware): string {
  return [...gpus, `${cpu} × ${cores}`, `${memoryGiB} GiB`, platform].join(', ');
}

/** What the model did wrong in a scenario, the commonest first. */
export function modelNotesOf({ trials }: LiveCase): { note: string; count: number }[] {
  return groupBy(
    trials.flatMap(({ modelNotes = [] }) => modelNotes),
    String,
  )
    .map((group) => ({ note: group[0], count: group.length }))
    .sort((a, b) => b.count - a.count);
}
