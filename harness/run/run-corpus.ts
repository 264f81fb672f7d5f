import { markersOf } from '../corpus/dialect.ts';
import { EXPECTATION_SUMMARIES } from '../judge/expect/expectations.ts';
import { RULE_SUMMARIES } from '../judge/rule-catalogue.ts';
import { createRoute } from '../routes/create-route.ts';
import type { RouteSettings } from '../routes/route-settings.ts';
import { packageVersion } from '../support/package.ts';
import type { Api } from '../wire/exchange.ts';
import { type Unaddressed, unjudgedResult } from './case-result.ts';
import { checkClaims, HEALING } from './claims.ts';
import type { CaseResult, Results } from './results.ts';
import { type BatchContext, runBatch } from './run-batch.ts';
import { statusOf, summarise } from './summarise.ts';
import { whySkipped } from './why-skipped.ts';
import { withoutSecret } from './without-secret.ts';

export interface RunOptions extends Omit<RouteSettings, 'dialects'> {
  api: Api;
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
  const route = await createRoute({ ...options, dialects }, signal);
  const claims = new Set(
    target.claims ?? (route.defaultClaims === 'everything' ? [...dialects.keys(), HEALING] : []),
  );

  const recorded = new Map<string, CaseResult>();
  const problems = new Set<string>();
  const templates = new Map<string, Results['templates'][number]>();
  let description: Omit<Results['target'], 'claims'> = { name: target.name ?? route.name, version: null };
  const context: BatchContext = {
    route,
    api,
    dialects,
    signal,
    claims,
    claimsAreStated: target.claims !== undefined,
    unsupported: target.unsupported ?? [],
    opened(opened) {
      description = { ...opened.description, url: opened.endpoint.url };
      for (const template of opened.templates)
        templates.set(`${template.dialect}/${template.profile}`, template);
    },
    record(unaddressed: Unaddressed) {
      const result = { ...unaddressed, command: options.commandFor?.(unaddressed.id) ?? '' };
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
  }

  const results = cases.flatMap(({ id }) => recorded.get(id) ?? []);
  const broken = new Set(results.flatMap(({ findings }) => findings.map(({ rule }) => rule)));
  const rules = [...RULE_SUMMARIES, ...EXPECTATION_SUMMARIES].filter(({ id }) => broken.has(id));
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
    corpus: { hash: corpus.hash, size: corpus.cases.length },
    problems: [...problems],
    summary: summarise(results),
    rules: Object.fromEntries(rules.map((rule) => [rule.id, rule])),
    markers: Object.fromEntries([...dialects].map(([name, dialect]) => [name, markersOf(dialect)])),
    cases: results,
  };
  return withoutSecret({ ...unsettled, status: statusOf(unsettled) }, options.apiKey);
}
