import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Dialect } from '../../corpus/dialect.ts';
import type { Scenario, Scenarios } from '../../corpus/scenario.ts';
import type { CaseResult, Grading, Results } from '../../results/format.ts';
import { brokenRules, statusOf, summarise } from '../../results/summary.ts';
import { withoutSecret } from '../../results/without-secrets.ts';
import { type LiveTarget, openLiveTarget } from '../../routes/live-route.ts';
import { secretsOf } from '../../routes/target/endpoint.ts';
import { LIVE_DEFAULTS, type TargetSettings } from '../../routes/target/settings.ts';
import { CallproofError } from '../../support/errors.ts';
import { packageVersion } from '../../support/package.ts';
import { keysInUrl, redact } from '../../support/secrets.ts';
import type { ApiName } from '../../wire/apis.ts';
import { checkChatRequest } from '../../wire/check-chat-request.ts';
import { toResponsesRequest } from '../../wire/responses/to-responses-request.ts';
import { Budget, BudgetSpent, LiveClient, whyNotWorking } from './asker.ts';
import { liveRates, recordTrial, scenarioResult, type TrialRecord, type Untried } from './scenario-result.ts';
import { runTrial, type TrialRun } from './trial.ts';

export interface LiveOptions {
  corpus: Scenarios;
  scenarios: readonly Scenario[];
  dialects: ReadonlyMap<string, Dialect>;
  target: TargetSettings;
  api: ApiName;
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

const MOST_ERRORS_IN_A_ROW = 5;

interface Schedule {
  scenarios: readonly Scenario[];
  repeat: number;
  concurrency: number;
  grading?: Grading;
  restart?(): Promise<void>;
  record(scenario: Scenario, run: TrialRun): void;
}

/** Goes round the scenarios once for each repeat, so that a run that ends early has seen them evenly. */
export async function runTrials(client: LiveClient, schedule: Schedule): Promise<void> {
  const { scenarios, repeat, concurrency, grading, restart, record } = schedule;
  let errorsInARow = 0;
  let recovery: Promise<void> | undefined;
  let stop: { error: unknown } | undefined;

  async function recover(): Promise<void> {
    let problem = await whyNotWorking(client);
    if (problem !== undefined && restart) problem = await restart().then(() => whyNotWorking(client));
    if (problem !== undefined) throw new CallproofError('setup', `The target stopped working: ${problem}.`);
  }

  async function work(queue: Iterator<[Scenario, Scenario['modes'][number], number]>): Promise<void> {
    for (let next = queue.next(); !next.done && !stop; next = queue.next()) {
      await recovery;
      const run = await runTrial(client, ...next.value, grading);
      record(next.value[0], run);
      errorsInARow = run.trial.verdict === 'error' ? errorsInARow + 1 : 0;
      if (errorsInARow >= MOST_ERRORS_IN_A_ROW) {
        throw new CallproofError(
          'setup',
          `Gave up after ${errorsInARow} trials in a row could not be judged: ${run.trial.reason}.`,
        );
      }
      if (errorsInARow === 0 && !run.trial.failed?.includes('expect/error')) continue;
      recovery ??= recover().finally(() => {
        recovery = undefined;
      });
      await recovery;
    }
  }

  // A hang-up runs alone and last: only then can a target that goes down be blamed on it.
  for (const hangsUp of [false, true]) {
    const queue = trialsOf(
      scenarios.filter(({ after_disconnect = false }) => after_disconnect === hangsUp),
      repeat,
    );
    const workers = Array.from({ length: hangsUp ? 1 : concurrency }, () =>
      work(queue).catch((error: unknown) => {
        stop ??= { error };
      }),
    );
    await Promise.all(workers);
    if (stop) throw stop.error;
  }
}

function* trialsOf(
  scenarios: readonly Scenario[],
  repeat: number,
): Generator<[Scenario, Scenario['modes'][number], number]> {
  for (let trial = 0; trial < repeat; trial++) {
    for (const scenario of scenarios) for (const mode of scenario.modes) yield [scenario, mode, trial];
  }
}

/** Why a scenario cannot be tried at all, or undefined if it can. */
export function whyUntried(
  { request }: Scenario,
  api: ApiName,
  unsupported: readonly string[],
): string | undefined {
  const field = unsupported.find((name) => request[name] !== undefined && request[name] !== null);
  if (field !== undefined) return `the target does not support "${field}"`;
  if (api === 'chat') return undefined;
  if (checkChatRequest(request)) return 'a malformed request cannot be put into the Responses API';
  if (request.stream_options !== undefined) return 'the Responses API has no option for usage';
  const translated = toResponsesRequest(request);
  return 'unsupported' in translated ? translated.unsupported : undefined;
}
