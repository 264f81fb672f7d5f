import type { Dialect } from '../../corpus/dialect.ts';
import type { Scenario, Scenarios } from '../../corpus/scenario.ts';
import { skipped, type Unjudged } from '../../judge/finding.ts';
import type { Hardware, Results } from '../../results/format.ts';
import { gradingOf } from '../../results/grading.ts';
import { liveRates } from '../../results/summary.ts';
import type { LiveTarget } from '../../routes/route.ts';
import { ROUTES } from '../../routes/routes.ts';
import { LIVE_DEFAULTS } from '../../routes/target/settings.ts';
import { CallproofError } from '../../support/errors.ts';
import { Health } from '../health.ts';
import type { WorkResults } from '../keeper.ts';
import { type JobBatch, type JobResult, type RunOptions, runWork } from '../loop.ts';
import { unsendable } from '../refusal.ts';
import { Budget, ModelAsker } from './asker.ts';
import { recordTrial, scenarioResult, type TrialRecord } from './scenario-result.ts';
import { runTrial } from './trial.ts';

interface LiveOptions extends RunOptions {
  corpus: Scenarios;
  scenarios: readonly Scenario[];
  dialects: ReadonlyMap<string, Dialect>;
}

export async function runLive(options: LiveOptions): Promise<Results> {
  const { corpus, scenarios, target, api } = options;
  const {
    repeat,
    concurrency,
    max_tokens: maxTokens,
    extra_body: extraBody,
  } = { ...LIVE_DEFAULTS, ...target };
  const grading = gradingOf(options.strict, target.rules);
  const budget = new Budget(target.request_budget, target.token_budget);
  const records = new Map(scenarios.map((scenario) => [scenario, [] as TrialRecord[]]));
  const runnable = scenarios.filter(({ request }) => !unsendable(request, options));
  // It goes round the scenarios once for each repeat, so that a run that ends early has seen them evenly.
  const trials = Array.from({ length: repeat }).flatMap((_, trial) =>
    runnable.flatMap((scenario) => scenario.modes.map((mode) => ({ scenario, mode, trial }))),
  );
  let untried: Unjudged = skipped('stopped', 'the run was interrupted');
  let hardware: Hardware | undefined;

  const batch: JobBatch<LiveTarget> = {
    open: (signal) => ROUTES.live.open(options, signal),
    async begin(session) {
      hardware = session.target.hardware;
      const asker = new ModelAsker(session, { dialects: [...options.dialects.values()], maxTokens, budget });
      const symptom = await asker.probe();
      if (symptom)
        throw new CallproofError(
          'setup',
          `A plain request did not work: ${symptom.reason}. ${session.target.setupHint}`,
        );
      const health = new Health(session, () => asker.probe());
      const jobs = trials.map(({ scenario, mode, trial }) => ({
        alone: scenario.after_disconnect,
        async run(): Promise<JobResult> {
          const run = await runTrial(asker, scenario, mode, trial, grading);
          const earlier = records.get(scenario) ?? [];
          earlier.push(recordTrial(run, earlier, api));
          const { verdict, reason, failed } = run.trial;
          if (verdict === 'error' || failed?.includes('expect/error')) await health.recoverIfDown();
          return { verdict, reason, findings: [], relayed: false };
        },
      }));
      return { health, jobs, concurrency };
    },
    abandon(unjudged) {
      untried = unjudged;
      return [];
    },
  };

  function results(): WorkResults {
    const cases = scenarios.map((scenario) => {
      return scenarioResult(
        scenario,
        records.get(scenario) ?? [],
        unsendable(scenario.request, options) ?? untried,
      );
    });
    const { requests, tokens } = budget;
    const rates = liveRates(cases.flatMap(({ live }) => live?.trials ?? []));
    return {
      route: 'live',
      claims: [],
      corpus: { hash: corpus.hash, size: corpus.all.length },
      grading,
      live: { repeat, concurrency, maxTokens, extraBody, requests, tokens, hardware, ...rates },
      markers: {},
      cases,
    };
  }
  return runWork(
    { unit: 'trials', size: trials.length, settled: [], batches: [batch], results },
    options,
    new Date(),
  );
}
