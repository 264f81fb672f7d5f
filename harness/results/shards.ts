import { isDeepStrictEqual } from 'node:util';
import { CallproofError } from '../support/errors.ts';
import type { Results, Shard } from './format.ts';
import { apisOf } from './several-apis.ts';
import { brokenRules, statusOf, summarise } from './summary.ts';

interface ResultsFile {
  path: string;
  results: Results;
}

export type ShardResults = Results & { shard: Shard };

const MOST_MISSING_SHOWN = 10;

const MUST_AGREE: Record<string, (results: ShardResults) => unknown> = {
  'the version of callproof': ({ callproof }) => callproof,
  'the number of shards': ({ shard }) => shard.count,
  'the route': ({ route }) => route,
  'the API': apisOf,
  'the client': ({ client }) => client?.name,
  'the seed': ({ seed }) => seed,
  'the corpus': ({ corpus }) => corpus.hash,
  '--strict or the changed rules': ({ grading }) => grading,
  "the selected cases or the target's settings": ({ shard }) => shard.plan,
};

/** The results in the order of their shards, if they are all the shards of one run, each once. */
export function checkShards(files: readonly ResultsFile[]): [ShardResults, ...ShardResults[]] {
  const shards = files.map(asShard).sort((a, b) => a.results.shard.index - b.results.shard.index);
  const [first] = shards;
  if (!first) throw new CallproofError('usage', 'Name the folders that the shards wrote.');
  for (const [what, read] of Object.entries(MUST_AGREE)) checkAgreement(shards, what, read);
  checkAgreement(
    shards.filter(({ results }) => reachedTarget(results)),
    "the target's name or version",
    ({ target }) => [target.name, target.version],
  );

  const { count } = first.results.shard;
  const paths = new Map<number, string>();
  for (const { path, results } of shards) {
    const { index } = results.shard;
    if (paths.has(index)) {
      throw new CallproofError(
        'file',
        `Shard ${index}/${count} is given twice: ${paths.get(index)} and ${path}.`,
      );
    }
    paths.set(index, path);
  }
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < MOST_MISSING_SHOWN; index++) {
    if (!paths.has(index)) missing.push(`${index}/${count}`);
  }
  if (missing.length > 0) {
    throw new CallproofError('file', `Missing: shard ${missing.join(', ')}. A merge needs all ${count}.`);
  }
  return [first.results, ...shards.slice(1).map(({ results }) => results)];
}

/** A shard that sent no case may not have learnt what the target is. */
export function reachedTarget({ cases }: Results): boolean {
  return cases.some(({ variants }) => variants.length > 0);
}

function asShard({ path, results }: ResultsFile): { path: string; results: ShardResults } {
  const { shard, cases, problems } = results;
  if (!shard)
    throw new CallproofError('file', `${path}: not a shard. Merge takes runs made with --shard I/N.`);
  // An interrupted shard has fewer cases too, and a problem that says so.
  if (cases.length !== shard.size && problems.length === 0) {
    throw new CallproofError(
      'file',
      `${path}: holds ${cases.length} of its ${shard.size} cases. Run it again.`,
    );
  }
  return { path, results: { ...results, shard } };
}

function checkAgreement(
  [first, ...rest]: readonly { path: string; results: ShardResults }[],
  what: string,
  read: (results: ShardResults) => unknown,
): void {
  const other = first && rest.find(({ results }) => !isDeepStrictEqual(read(results), read(first.results)));
  if (!other) return;
  throw new CallproofError(
    'file',
    `${first.path} and ${other.path} are not shards of one run: they differ in ${what}.`,
  );
}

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
