import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Dialect } from '../../corpus/dialect.ts';
import type { CaseResult, Grading, Results } from '../../run/results.ts';
import { brokenRules, statusOf, summarise } from '../../run/summarise.ts';
import { withoutSecret } from '../../run/without-secret.ts';
import { CallproofError } from '../../support/callproof-error.ts';
import { keysInUrl } from '../../support/keys-in-url.ts';
import { packageVersion } from '../../support/package.ts';
import { redact } from '../../support/redact.ts';
import type { Api } from '../../wire/exchange.ts';
import type { TargetSettings } from '../target/target-settings.ts';
import { Budget, BudgetSpent } from './budget.ts';
import { LiveClient } from './live-client.ts';
import { liveRates } from './live-rates.ts';
import { LIVE_DEFAULTS } from './live-settings.ts';
import type { Scenarios } from './load-scenarios.ts';
import { type LiveTarget, openLiveTarget } from './open-live-target.ts';
import { recordTrial, type TrialRecord } from './record-trial.ts';
import { runTrials } from './run-trials.ts';
import type { Scenario } from './scenario.ts';
import { scenarioResult, type Untried } from './scenario-result.ts';
import { secretsOf } from './secrets-of.ts';
import { whyNotWorking } from './why-not-working.ts';
import { whyUntried } from './why-untried.ts';

export interface LiveOptions {
  corpus: Scenarios;
  scenarios: readonly Scenario[];
  dialects: ReadonlyMap<string, Dialect>;
  target: TargetSettings;
  api: Api;
  seed: number;
  grading?: Grading;
  apiKey?: string;
  logPath: string;
  /** Aborting it ends the run early, with the results so far. */
  signal: AbortSignal;
  commandFor?(id: string): string;
  onTrial?(run: Pick<CaseResult, 'verdict'>, done: number, total: number): void;
}

export async function runLive(options: LiveOptions): Promise<Results> {
  const { corpus, scenarios, target, api, grading, signal } = options;
  const { repeat, concurrency, max_tokens: maxTokens } = { ...LIVE_DEFAULTS, ...target };
  const { extra_body: extraBody, unsupported = [] } = target;
  const startedAt = new Date();
  const budget = new Budget(target.request_budget, target.token_budget);
  const runnable = scenarios.filter((scenario) => whyUntried(scenario, api, unsupported) === undefined);
  const total = repeat * runnable.reduce((sum, { modes }) => sum + modes.length, 0);
  const records = new Map(scenarios.map((scenario) => [scenario, [] as TrialRecord[]]));
  const problems: string[] = [];
  let untried: Untried = { verdict: 'skip', reason: 'the run was interrupted' };
  let opened: LiveTarget | undefined;
  let done = 0;

  try {
    opened = await openLiveTarget(options);
    const { endpoint, description, restart, setupHint } = opened;
    const dialects = [...options.dialects.values()];
    const line = { endpoint, model: description.model, api, dialects, maxTokens, extraBody, unsupported };
    const client = new LiveClient({ ...line, budget, signal });
    const problem = await whyNotWorking(client);
    if (problem) throw new CallproofError('setup', `A plain request did not work: ${problem}. ${setupHint}`);
    await runTrials(client, {
      scenarios: runnable,
      repeat,
      concurrency,
      grading,
      restart,
      record(scenario, run) {
        const earlier = records.get(scenario) ?? [];
        earlier.push(recordTrial(run, earlier, api));
        done++;
        options.onTrial?.(run.trial, done, total);
      },
    });
  } catch (error) {
    if (signal.aborted) problems.push(`Interrupted after ${done} of ${total} trials.`);
    else if (error instanceof BudgetSpent) {
      problems.push(`Stopped after ${done} of ${total} trials: ${error.message}.`);
      untried = { verdict: 'skip', reason: error.message };
    } else if (error instanceof CallproofError && error.kind === 'setup') {
      problems.push(error.message);
      untried = { verdict: 'error', reason: `not run. ${error.message.split('\n')[0]}` };
    } else throw error;
  } finally {
    await opened?.close();
  }

  const cases = scenarios.map((scenario) => {
    const reason = whyUntried(scenario, api, unsupported);
    const result = scenarioResult(
      scenario,
      records.get(scenario) ?? [],
      reason ? { verdict: 'skip', reason } : untried,
    );
    return { ...result, command: options.commandFor?.(scenario.id) ?? '' };
  });
  const { requests, tokens } = budget;
  const rates = liveRates(cases.flatMap(({ live }) => live?.trials ?? []));
  const unsettled: Omit<Results, 'status'> = {
    version: 1,
    callproof: packageVersion(),
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
    route: 'live',
    api,
    seed: options.seed,
    target: { name: target.name ?? 'live', version: null, ...opened?.description, claims: [] },
    templates: [],
    corpus: { hash: corpus.hash, size: corpus.all.length },
    problems,
    grading,
    summary: summarise(cases),
    live: {
      repeat,
      concurrency,
      maxTokens,
      extraBody,
      requests,
      tokens,
      hardware: opened?.hardware,
      ...rates,
    },
    rules: brokenRules(cases),
    markers: {},
    cases,
  };
  return hideSecrets({ ...unsettled, status: statusOf(unsettled) }, options);
}

function hideSecrets(results: Results, { apiKey, target, logPath }: LiveOptions): Results {
  const secrets = [...secretsOf(apiKey, target.headers), ...keysInUrl(target.url)];
  if (target.headers && existsSync(logPath))
    writeFileSync(logPath, secrets.reduce(redact, readFileSync(logPath, 'utf8')));
  return secrets.reduce(withoutSecret, results);
}
