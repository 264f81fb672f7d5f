import { liveRates } from '../../results/summary.ts';
import { passingCase, resultsOf, turn } from '../results.fixture.ts';
import { compareRuns } from './compare-runs.ts';
import { digestOf } from './digest.ts';

export const named = (name, cases, fields = {}) =>
  resultsOf(cases, { target: { name, version: '1', claims: [] }, ...fields });

/** A scenario whose trials, in one mode, are the letters: `p`assed, `f`ailed, or `s`kipped by the model. */
export function scenario(id, letters) {
  const trials = [...letters].map((letter, trial) => ({
    mode: 'streamed',
    trial,
    firstTokenMs: 100 + trial,
    ...{
      p: { verdict: 'pass', modelDid: true },
      f: { verdict: 'fail', failed: ['tool-choice/required'] },
      s: { verdict: 'skip', reason: 'the model made no call', skippedByModel: true, modelDid: false },
    }[letter],
  }));
  const verdict = letters.includes('f') ? 'fail' : letters.includes('p') ? 'pass' : 'skip';
  const place = { mode: 'streamed', split: 'as-written', trial: 0, step: 0 };
  const finding = {
    ...place,
    api: 'chat',
    rule: 'tool-choice/required',
    severity: 'error',
    message: 'No call.',
  };
  return passingCase(id, {
    verdict,
    steps: [],
    findings: verdict === 'fail' ? [finding] : [],
    variants: [{ ...place, verdict, actual: turn() }],
    live: { ...liveRates(trials), trials },
  });
}

export function liveRun(name, cases, fields = {}) {
  const rates = liveRates(cases.flatMap(({ live }) => live.trials));
  const live = { ...rates, repeat: 1, concurrency: 1, maxTokens: 100, requests: 1, tokens: 1 };
  return named(name, cases, { route: 'live', live, ...fields });
}

export const compare = (...runs) =>
  compareRuns(runs.map((run, place) => ({ path: `${place}.json`, ...digestOf(run) })));
