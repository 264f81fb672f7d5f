import { describe, type TestContext, test } from 'vitest';
import { isJudged } from '../judge/finding.ts';
import { kindOf, reasonOf } from '../report/causes.ts';
import { baselineNews, runNotes } from '../report/run-notes.ts';
import { isRightButForKnownWire, standingOf } from '../report/standing.ts';
import { oneLine, placeOf } from '../report/wording.ts';
import type { CaseResult, Results } from '../results/format.ts';
import type { Adapter } from '../routes/adapter/adapter.ts';
import { readTarget } from '../routes/read-target.ts';
import { withTemporaryLog } from '../routes/target/output-log.ts';
import type { TargetSettings } from '../routes/target/settings.ts';
import { TARGET_SCHEMA } from '../routes/target/target.schema.ts';
import { planRun, type RunPlan } from '../run/plan.ts';
import { CallproofError } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import { schemaChecker } from '../support/schema-checker.ts';
import { printable, withoutCommands } from '../support/text.ts';
import { API_NAMES, type ApiName } from '../wire/apis.ts';

/** Those that share a name with a flag of `callproof run` mean the same. */
export interface ConformanceOptions {
  /** A preset, the path of a target file, or that file's fields. By default the reference server. */
  target?: string | TargetSettings;
  /** A parser in this process, to test instead of a server. */
  adapter?: Adapter;
  api?: ApiName | ApiName[];
  corpus?: string | string[];
  dialect?: string | string[];
  only?: string | string[];
  strict?: boolean;
  baseline?: string;
  updateBaseline?: boolean;
  /** Further assertions of your own, on each case's entry in results.json. */
  check?(result: CaseResult): void;
}

const WHOLE_RUN = 'the run as a whole';
// The first test waits for the whole run, whose requests have time limits of their own.
const NO_TIME_LIMIT = { timeout: 0 };

/** Declares a test for each case, named by its id, and one for what concerns no single case. */
export function testConformance(options: ConformanceOptions = {}): void {
  const plan = planOf(options);
  let running: Promise<Results> | undefined;
  // One run serves all tests. It leaves out the cases that vitest's name filter has.
  const resultsFor = ({ task }: TestContext): Promise<Results> => {
    if (running) return running;
    const siblings = task.suite?.tasks.filter(({ mode }) => mode !== 'skip') ?? [];
    const names = new Set(siblings.map(({ name }) => name));
    const wanted = plan.ids.filter((id) => names.has(id));
    running = withTemporaryLog((logPath) => plan.run({ logPath }, wanted.length > 0 ? wanted : plan.ids));
    return running;
  };

  describe('callproof', () => {
    for (const id of plan.ids) {
      test(id, NO_TIME_LIMIT, async (context) => {
        const result = (await resultsFor(context)).cases.find((candidate) => candidate.id === id);
        if (!result) throw new Error('This case was not run.');
        await reportCase(result, context, options);
      });
    }
    test(WHOLE_RUN, NO_TIME_LIMIT, async (context) => reportRun(await resultsFor(context), context));
  });
}

async function reportCase(
  result: CaseResult,
  context: TestContext,
  options: ConformanceOptions,
): Promise<void> {
  const standing = standingOf(result);
  if (standing === 'fail')
    throw new Error([oneLine(result.title), ...findingLines(result, 'fail')].join('\n'));
  const unjudged = [result, ...result.variants].find(({ verdict }) => verdict === 'error');
  if (unjudged) throw new Error(`Could not be judged: ${oneLine(unjudged.reason ?? reasonOf(result))}`);
  options.check?.(result);
  if (standing === 'skip') context.skip(oneLine(reasonOf(result)));
  if (standing === 'known') {
    const reasons = new Set(result.findings.flatMap(({ known }) => known ?? []));
    const note = oneLine(`Known failure: ${[...reasons].join('; ')}`);
    if (isRightButForKnownWire(result)) await context.annotate(note, 'warning');
    else context.skip(note);
  }
  if (result.relayed) await context.annotate('Relayed: accepted without being parsed.');
  for (const line of findingLines(result, 'warn')) await context.annotate(line, 'warning');
}

function findingLines({ findings, steps }: CaseResult, kind: 'fail' | 'warn'): string[] {
  return groupBy(
    findings.filter((finding) => kindOf(finding) === kind),
    ({ rule, message }) => `${rule} ${message}`,
  ).map(([first]) => `${first.rule} (${placeOf(first, steps.length)}): ${oneLine(first.message, 2000)}`);
}

async function reportRun(results: Results, context: TestContext): Promise<void> {
  for (const note of runNotes(results)) await context.annotate(note);
  const nothing = results.cases.some(({ verdict }) => isJudged(verdict)) ? [] : ['No case was judged.'];
  const troubles = [...results.problems, ...Object.values(baselineNews(results)).flat(), ...nothing];
  if (troubles.length > 0) throw new Error(withoutCommands(printable(troubles.join('\n'))));
}

const names = { type: ['string', 'array'], items: { type: 'string' } };
// Test files are seldom type-checked, and a mistyped option would quietly test the reference instead.
const checkOptions = schemaChecker({
  type: 'object',
  additionalProperties: false,
  properties: {
    target: { type: ['string', 'object'] },
    adapter: { type: 'object', required: ['describe'] },
    api: { if: { type: 'array' }, else: { enum: API_NAMES }, items: { enum: API_NAMES } },
    corpus: names,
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

/** Checks the options and selects the cases, without starting anything. */
function planOf(options: ConformanceOptions): RunPlan {
  const problem = checkOptions(options);
  if (problem) throw new CallproofError('usage', `In the options of testConformance, ${problem.message}.`);
  const { dialect = [], only = [], baseline, updateBaseline } = options;
  if (updateBaseline && baseline === undefined) {
    throw new CallproofError('usage', 'updateBaseline needs baseline, the file to write.');
  }
  return planRun({ ...options, target: targetOf(options), dialect: [dialect].flat(), only: [only].flat() });
}

function targetOf({ target = {}, adapter }: ConformanceOptions): TargetSettings {
  if (!adapter) return typeof target === 'string' ? readTarget(target, {}) : readTarget(undefined, target);
  const problem = checkAdapterSettings(target);
  if (problem) throw new CallproofError('usage', `In a target beside an adapter, ${problem.message}.`);
  return { ...(target as TargetSettings), via: 'adapter' };
}
