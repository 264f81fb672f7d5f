import { mkdtempSync, readdirSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Case } from '../corpus/case.ts';
import { type Corpus, loadCorpus } from '../corpus/load-corpus.ts';
import { selectCases } from '../corpus/select-cases.ts';
import { baselineSettler } from '../results/baseline/apply-baseline.ts';
import type { Results } from '../results/format.ts';
import { readTarget } from '../routes/read-target.ts';
import { apiKeyFor } from '../routes/target/endpoint.ts';
import type { TargetSettings } from '../routes/target/settings.ts';
import { TARGET_SCHEMA } from '../routes/target/target.schema.ts';
import { runCorpus } from '../run/loop.ts';
import { DEFAULT_SEED } from '../run/plan.ts';
import { CallproofError } from '../support/errors.ts';
import { schemaChecker } from '../support/schema-checker.ts';
import { API_NAMES } from '../wire/apis.ts';
import type { ConformanceOptions } from './conformance-options.ts';

interface RunPlan {
  cases: readonly Case[];
  run(cases: readonly Case[]): Promise<Results>;
}

const names = { type: ['string', 'array'], items: { type: 'string' } };
// Test files are seldom type-checked, and a mistyped option would quietly test the reference instead.
const checkOptions = schemaChecker({
  type: 'object',
  additionalProperties: false,
  properties: {
    target: { type: ['string', 'object'] },
    adapter: { type: 'object', required: ['describe'] },
    api: { enum: API_NAMES },
    corpus: { type: 'string' },
    dialect: names,
    only: names,
    strict: { type: 'boolean' },
    baseline: { type: 'string' },
    updateBaseline: { type: 'boolean' },
    check: {},
  } satisfies Record<keyof ConformanceOptions, object>,
});

const { name, claims, unsupported, rules } = TARGET_SCHEMA.properties;
const checkAdapterSettings = schemaChecker({
  ...TARGET_SCHEMA,
  properties: { name, claims, unsupported, rules },
});

let builtIn: Corpus | undefined;

/** Checks the options and selects the cases, without starting anything. */
export function planRun(options: ConformanceOptions): RunPlan {
  const problem = checkOptions(options);
  if (problem) throw new CallproofError('usage', `In the options of testConformance, ${problem.message}.`);
  const {
    adapter,
    api = 'chat',
    dialect = [],
    only = [],
    strict,
    baseline,
    updateBaseline = false,
  } = options;
  if (updateBaseline && baseline === undefined) {
    throw new CallproofError('usage', 'updateBaseline needs baseline, the file to write.');
  }
  const target = targetOf(options);
  const corpus = corpusAt(options.corpus);
  const settle = baselineSettler(baseline, updateBaseline);
  return {
    cases: selectCases(corpus, { dialects: [dialect].flat(), only: [only].flat() }),
    async run(cases) {
      const settings = {
        corpus,
        cases,
        target,
        adapter,
        api,
        strict,
        seed: DEFAULT_SEED,
        apiKey: apiKeyFor(target),
      };
      const folder = mkdtempSync(join(tmpdir(), 'callproof-log-'));
      try {
        return settle(await runCorpus({ ...settings, logPath: join(folder, 'target.log') }), corpus.entries);
      } finally {
        // A started target's log stays, because messages point to it.
        if (readdirSync(folder).length === 0) rmdirSync(folder);
      }
    },
  };
}

function targetOf({ target = {}, adapter, api = 'chat' }: ConformanceOptions): TargetSettings {
  if (!adapter) return typeof target === 'string' ? readTarget(target, {}) : readTarget(undefined, target);
  const problem = checkAdapterSettings(target);
  if (problem) throw new CallproofError('usage', `In a target beside an adapter, ${problem.message}.`);
  if (api !== 'chat')
    throw new CallproofError('usage', 'An adapter is no server, so api does not apply to it.');
  return { ...(target as TargetSettings), via: 'adapter' };
}

function corpusAt(folder: string | undefined): Corpus {
  if (folder !== undefined) return loadCorpus(folder);
  builtIn ??= loadCorpus();
  return builtIn;
}
