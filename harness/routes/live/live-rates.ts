import { isJudged } from '../../judge/verdict.ts';
import { type LiveRates, MEASURES, type Trial } from '../../run/live-results.ts';
import { rateOf } from '../../support/rate.ts';
import { spreadOf } from '../../support/spread.ts';

export function liveRates(trials: readonly Trial[]): LiveRates {
  const judged = trials.filter(({ verdict }) => isJudged(verdict));
  const telling = trials.filter(({ modelDid }) => modelDid !== undefined);
  const spreads = MEASURES.map((measure) => [
    measure,
    spreadOf(trials.flatMap((trial) => trial[measure] ?? [])),
  ]);
  return {
    server: rateOf(judged.filter(({ failed }) => !failed).length, judged.length),
    model: rateOf(telling.filter(({ modelDid }) => modelDid).length, telling.length),
    speed: Object.fromEntries(spreads.filter(([, spread]) => spread)),
  };
}
