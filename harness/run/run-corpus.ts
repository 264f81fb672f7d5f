import { markersOf } from '../corpus/dialect.ts';
import { createRoute } from '../routes/create-route.ts';
import type { Route } from '../routes/route.ts';
import type { RouteSettings } from '../routes/route-settings.ts';
import { keysInUrl } from '../support/keys-in-url.ts';
import { packageVersion } from '../support/package.ts';
import type { Api } from '../wire/exchange.ts';
import { type Unaddressed, unjudgedResult } from './case-result.ts';
import { checkClaims, HEALING } from './claims.ts';
import { gradingOf, regrade } from './grading.ts';
import { resultKeeper } from './result-keeper.ts';
import type { CaseResult, Results, Shard } from './results.ts';
import { type BatchContext, runBatch } from './run-batch.ts';
import { brokenRules, statusOf, summarise } from './summarise.ts';
import { whySkipped } from './why-skipped.ts';
import { withoutSecret } from './without-secret.ts';

export interface RunOptions extends Omit<RouteSettings, 'dialects'> {
  api: Api;
  /** Used in place of the one that the target's settings name. */
  route?: Route;
  /** Warnings are failures. */
  strict?: boolean;
  shard?: Shard;
  /** Aborting it ends the run early, with the results so far. */
  signal?: AbortSignal;
  commandFor?(caseId: string): string;
  onCase?(result: CaseResult, done: number): void;
}

export async function runCorpus(options: RunOptions): Promise<Results> {
  const { corpus, cases, api, target, signal = new AbortController().signal } = options;
  const { dialects } = corpus;
  const startedAt = new Date();
  checkClaims(target.claims ?? [], [...dialects.keys()]);
  const grading = gradingOf(options.strict, target.rules);
  const route = options.route ?? (await createRoute({ ...options, dialects }, signal));
  const statedClaims = target.claims ?? route.statedClaims;
  const claims = new Set(
    statedClaims ?? (route.defaultClaims === 'everything' ? [...dialects.keys(), HEALING] : []),
  );

  const recorded = new Map<string, CaseResult>();
  const keep = resultKeeper();
  const problems = new Set<string>();
  const templates = new Map<string, Results['templates'][number]>();
  let description: Omit<Results['target'], 'claims'> = { name: target.name ?? route.name, version: null };
  const context: BatchContext = {
    route,
    api,
    dialects,
    signal,
    claims,
    claimsAreStated: statedClaims !== undefined,
    unsupported: target.unsupported ?? [],
    opened(opened) {
      description = { ...opened.description, url: opened.endpoint.url || undefined };
      for (const template of opened.templates)
        templates.set(`${template.dialect}/${template.profile}`, template);
    },
    record(unaddressed: Unaddressed) {
      const result = {
        ...keep(regrade(unaddressed, grading)),
        command: options.commandFor?.(unaddressed.id) ?? '',
      };
      recorded.set(result.id, result);
      options.onCase?.(result, recorded.size);
    },
    problem: (message) => problems.add(message),
  };

  const deliverable = cases.filter((testCase) => {
    const reason = whySkipped(testCase, route, api, context.unsupported);
    if (reason !== undefined) context.record(unjudgedResult(testCase, 'skip', reason));
    return reason === undefined;
  });
  try {
    for (const batch of deliverable.length > 0 ? route.batches(deliverable) : [])
      await runBatch(batch, context);
  } catch (error) {
    if (!signal.aborted) throw error;
    problems.add(`Interrupted after ${recorded.size} of ${cases.length} cases.`);
  } finally {
    await route.close?.();
  }

  const results = cases.flatMap(({ id }) => recorded.get(id) ?? []);
  const unsettled: Omit<Results, 'status'> = {
    version: 1,
    callproof: packageVersion(),
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
    route: route.name,
    api,
    seed: options.seed,
    target: { ...description, claims: [...claims] },
    templates: [...templates.values()],
    corpus: { hash: corpus.hash, size: corpus.entries.length },
    problems: [...problems],
    grading,
    shard: options.shard,
    summary: summarise(results),
    rules: brokenRules(results),
    markers: Object.fromEntries([...dialects].map(([name, dialect]) => [name, markersOf(dialect)])),
    cases: results,
  };
  return withoutSecret({ ...unsettled, status: statusOf(unsettled) }, [
    options.apiKey,
    ...keysInUrl(target.url),
  ]);
}
