import {
  type CaseResult,
  type Hardware,
  type LiveCase,
  type LiveRun,
  MEASURES,
  type Measure,
} from '../../results/format.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Rate } from '../../support/statistics.ts';
import { counted, oneLine } from '../wording.ts';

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

const NOTES_SHOWN = 3;

/** The end of a live run's terminal report. */
export function liveScoreLines(live: LiveRun, cases: readonly CaseResult[]): string[] {
  const trials = cases.flatMap((result) => result.live?.trials ?? []);
  const byModel = trials.filter(({ skippedByModel }) => skippedByModel).length;
  const others = trials.length - live.server.judged - byModel;
  const unjudged = [
    ...(byModel > 0 ? [`${counted(byModel, 'trial')} in which the model gave nothing to judge`] : []),
    ...(others > 0 ? [`${counted(others, 'trial')} refused or not answered`] : []),
  ];
  const speeds = MEASURES.flatMap((measure) => {
    const spread = live.speed[measure];
    return spread ? `${MEASURE_NAMES[measure].toLowerCase()} ${measureText(measure, spread.median)}` : [];
  });
  return [
    `Server:  ${live.server.judged > 0 ? 'kept the rules in ' : ''}${rateText(live.server)}`,
    ...(unjudged.length > 0 ? [`         left out: ${unjudged.join('; ')}`] : []),
    `Model:   ${live.model.judged > 0 ? 'did what was asked in ' : ''}${rateText(live.model)}; never held against the server`,
    ...(speeds.length > 0 ? [`Medians: ${speeds.join(', ')}`] : []),
    `Cost:    ${counted(live.requests, 'request')}, about ${counted(live.tokens, 'token')}`,
  ];
}

/** How often the server got each failing scenario right. */
export function liveRateLines(cases: readonly CaseResult[]): string[] {
  const failing = cases.flatMap(({ id, verdict, live }) =>
    live && verdict === 'fail' ? [{ id: oneLine(id), live }] : [],
  );
  if (failing.length === 0) return [];
  const width = Math.max(...failing.map(({ id }) => id.length));
  return [
    'Trials in which the server kept the rules, with 95% intervals:',
    ...failing.map(({ id, live }) => `  ${id.padEnd(width)}  ${rateText(live.server)}`),
  ];
}

/** A scenario's rates, for JUnit's output. */
export function liveCaseLines(live: LiveCase): string[] {
  return [
    `Server kept the rules: ${rateText(live.server)}`,
    `Model did what was asked: ${rateText(live.model)}`,
    ...modelNotesOf(live)
      .slice(0, NOTES_SHOWN)
      .map(({ note }) => `The model's doing: ${note}`),
  ];
}
