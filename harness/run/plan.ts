import { type Folders, loadDialects } from '../corpus/dialect.ts';
import { loadCorpus, selectCases } from '../corpus/load-corpus.ts';
import { loadScenarios, selectScenarios } from '../corpus/scenario.ts';
import type { ProfiledClient } from '../judge/harm/client-profiles.ts';
import { faultNamed, whyUnaffected } from '../reference/faults/seed-fault.ts';
import { baselineSettler } from '../results/baseline/apply-baseline.ts';
import type { Named } from '../results/baseline/compare-baseline.ts';
import { withClientVerdict } from '../results/client-verdict.ts';
import type { Results } from '../results/format.ts';
import { joinApis } from '../results/several-apis.ts';
import type { RouteSettings } from '../routes/route.ts';
import { ROUTES, routeOf } from '../routes/routes.ts';
import { apiKeyFor } from '../routes/target/endpoint.ts';
import { CallproofError } from '../support/errors.ts';
import { APIS, type ApiName, DEFAULT_API } from '../wire/apis.ts';
import { apisFor, sentBy, targetFor } from './for-client.ts';
import { runLive } from './live/live.ts';
import type { RunOptions, Work } from './loop.ts';
import { runCorpus } from './replay/replay.ts';
import { takeShard } from './shard.ts';

export const DEFAULT_SEED = 1;

/** The flags of `callproof run`, with those about the target already read. */
interface RunSettings
  extends Partial<Pick<RunOptions, 'seed' | 'strict'>>,
    Pick<RouteSettings, 'target' | 'fault' | 'adapter'> {
  api?: ApiName | readonly ApiName[];
  client?: ProfiledClient;
  corpus?: Folders;
  dialect?: readonly string[];
  only?: readonly string[];
  shard?: string;
  baseline?: string;
  updateBaseline?: boolean;
}

type Surroundings = Pick<RunOptions, 'logPath' | 'signal' | 'commandFor' | 'onProgress'>;

export interface RunPlan {
  unit: Work['unit'];
  /** Of the selected cases or scenarios. */
  ids: string[];
  /** Runs them, or those of them in `ids`, and holds the results to the baseline. */
  run(surroundings: Surroundings, ids?: readonly string[]): Promise<Results>;
}

interface Selection {
  unit: Work['unit'];
  selected: readonly Named[];
  /** Selected or not, by which stale baseline entries are told. */
  all: readonly Named[];
  run(options: RunOptions, isWanted: (named: Named) => boolean): Promise<Results>;
}

/** Checks the settings, and reads the cases and the baseline, so that a bad input costs no run. */
export function planRun(settings: RunSettings): RunPlan {
  const { client, seed = DEFAULT_SEED, strict, baseline, updateBaseline = false } = settings;
  checkRunSettings(settings);
  const apis = apisOf(settings);
  const target = client ? targetFor(client, settings.target) : settings.target;
  const { unit, selected, all, run } =
    routeOf(target).delivers === 'emissions' ? planReplay(settings, apis) : planLive(settings, apis);
  const settle = baselineSettler(baseline, updateBaseline);
  return {
    unit,
    ids: selected.map(({ id }) => id),
    async run(surroundings, ids) {
      const options = { target, seed, strict, forClient: client, apiKey: apiKeyFor(target), ...surroundings };
      const runOn = (own: RunOptions): Promise<Results> => run(own, ({ id }) => ids?.includes(id) ?? true);
      return withClientVerdict(settle(await runOnEach(apis, options, runOn), all), client);
    },
  };
}

function apisOf({ api, client }: RunSettings): readonly ApiName[] {
  const named = [...new Set([api ?? []].flat())];
  return client ? apisFor(client, named) : named;
}

/** One API after the other, each on a fresh start of the target. They share the progress and a live run's budgets. */
async function runOnEach(
  [first = DEFAULT_API, ...others]: readonly ApiName[],
  options: Omit<RunOptions, 'api'>,
  run: (options: RunOptions) => Promise<Results>,
): Promise<Results> {
  const { target, onProgress } = options;
  const runs: Results[] = [];
  let [before, latest] = [0, 0];
  const left = (budget: number | undefined, unit: 'requests' | 'tokens'): number | undefined =>
    budget && runs.reduce((rest, { live }) => Math.max(rest - (live?.[unit] ?? 0), 0), budget);

  for (const api of [first, ...others]) {
    if (options.signal?.aborted && runs.length > 0) {
      runs.at(-1)?.problems.push(`Interrupted before ${APIS[api].title}.`);
      break;
    }
    const budgets = runs[0]?.live && {
      request_budget: left(target.request_budget, 'requests'),
      token_budget: left(target.token_budget, 'tokens'),
    };
    const remaining = others.length + 1 - runs.length;
    before += latest;
    latest = 0;
    const progress: RunOptions['onProgress'] = (result, done, total) => {
      latest = done;
      onProgress?.(result, before + done, before + total * remaining);
    };
    runs.push(await run({ ...options, api, target: { ...target, ...budgets }, onProgress: progress }));
  }
  return joinApis(runs as [Results, ...Results[]]);
}

export function checkRunSettings(settings: RunSettings): void {
  const { target, api, client, seed, fault, shard, updateBaseline } = settings;
  const refuse = (message: string): never => {
    throw new CallproofError('usage', message);
  };
  const route = routeOf(target);
  if (updateBaseline && shard !== undefined)
    refuse('A shard sees only part of a run. Give --update-baseline to callproof merge.');
  if (fault !== undefined && route !== ROUTES.reference)
    refuse('--fault changes the reference, so it cannot go with another target.');
  if (route.isServer === false && [api ?? []].flat().some((name) => name !== DEFAULT_API))
    refuse('An adapter is no server, so --api does not apply to it.');
  if (route.isServer === false && client)
    refuse('An adapter is no server, so --client does not apply to it.');
  const apis = apisOf(settings);
  const idle = fault !== undefined && whyUnaffected(fault, apis.length > 0 ? apis : [DEFAULT_API]);
  if (idle) {
    const choice = `--api ${faultNamed(fault).apis[0]}`;
    refuse(`${idle} Run it with ${client ? `${choice} and a client that speaks that` : choice}.`);
  }
  if (seed !== undefined && !Number.isSafeInteger(seed)) refuse('--seed must be a whole number.');
}

function planReplay(
  { target, fault, adapter, client, ...settings }: RunSettings,
  apis: readonly ApiName[],
): Selection {
  const corpus = loadCorpus(settings.corpus);
  const selected = sentBy(
    client,
    apis,
    selectCases(corpus, { dialects: settings.dialect, only: settings.only }),
  );
  const { model, claims, unsupported, model_format, like, chat_template, puppet, gpu } = target;
  const bearOnVerdicts = [fault, model, claims, unsupported, model_format, like, chat_template, puppet];
  if (gpu) bearOnVerdicts.push('gpu');
  const { cases, shard } = takeShard(settings.shard, selected, corpus, bearOnVerdicts);
  return {
    unit: 'cases',
    selected: cases,
    all: corpus.entries,
    run: (options, isWanted) =>
      runCorpus({ ...options, corpus, cases: cases.filter(isWanted), shard, fault, adapter }),
  };
}

function planLive(settings: RunSettings, apis: readonly ApiName[]): Selection {
  const corpus = loadScenarios(settings.corpus);
  const selected = sentBy(settings.client, apis, selectScenarios(corpus.all, settings.only));
  const dialects = loadDialects(settings.corpus);
  return {
    unit: 'trials',
    selected,
    all: corpus.all,
    run: (options, isWanted) =>
      runLive({ ...options, corpus, scenarios: selected.filter(isWanted), dialects }),
  };
}
