import type { Results } from '../results.ts';
import { brokenRules, statusOf, summarise } from '../summarise.ts';
import { reachedTarget, type ShardResults } from './check-shards.ts';

/** The results of the whole run, before any baseline. `shards` is what `checkShards` returned. */
export function mergeShards(shards: readonly [ShardResults, ...ShardResults[]]): Results {
  const { shard: _shard, baseline: _baseline, ...first } = shards[0];
  const cases = shards
    .flatMap((results) => results.cases)
    .map((result) => ({ ...result, findings: result.findings.map(({ known: _known, ...rest }) => rest) }));
  const templates = shards
    .flatMap((results) => results.templates)
    .map((template) => [`${template.dialect}/${template.profile}`, template] as const);
  const merged = {
    ...first,
    startedAt: shards.map(({ startedAt }) => startedAt).sort()[0] ?? first.startedAt,
    durationMs: shards.reduce((sum, { durationMs }) => sum + durationMs, 0),
    target: {
      ...(shards.findLast(reachedTarget) ?? first).target,
      claims: [...new Set(shards.flatMap(({ target }) => target.claims))],
    },
    templates: [...new Map(templates).values()],
    problems: [...new Set(shards.flatMap(({ problems }) => problems))],
    summary: summarise(cases),
    rules: brokenRules(cases),
    cases,
  };
  return { ...merged, status: statusOf(merged) };
}
