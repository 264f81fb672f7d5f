import { type CaseResult, type LiveCase, type LiveRun, MEASURES } from '../../results/format.ts';
import { oneLine } from '../one-line.ts';
import { counted } from '../wording.ts';
import { MEASURE_NAMES, measureText, modelNotesOf, rateText } from './live-wording.ts';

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
