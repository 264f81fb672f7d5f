import { checkClaims, HEALING } from '../corpus/claims.ts';
import { markersOf } from '../corpus/dialect.ts';
import type { CaseResult, Results, Shard } from '../results/format.ts';
import { gradingOf, regrade } from '../results/grading.ts';
import { brokenRules, statusOf, summarise } from '../results/summary.ts';
import { withoutSecret } from '../results/without-secrets.ts';
import type { Route, RouteSettings } from '../routes/route.ts';
import { createRoute } from '../routes/routes.ts';
import { packageVersion } from '../support/package.ts';
import { keysInUrl } from '../support/secrets.ts';
import type { ApiName } from '../wire/apis.ts';
import { resultKeeper, type Unaddressed, unjudgedResult } from './keeper.ts';
import { type BatchContext, runBatch, whySkipped } from './replay/replay.ts';

export interface RunOptions extends Omit<RouteSettings, 'dialects'> {
  api: ApiName;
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
