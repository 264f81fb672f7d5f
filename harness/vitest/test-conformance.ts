import { describe, type TestContext, test } from 'vitest';
import { isJudged } from '../judge/verdict.ts';
import { baselineNews } from '../report/baseline-news.ts';
import { kindOf, reasonOf } from '../report/causes.ts';
import { oneLine } from '../report/one-line.ts';
import { runNotes } from '../report/run-notes.ts';
import { standingOf } from '../report/standing.ts';
import { placeOf } from '../report/wording.ts';
import type { CaseResult, Results } from '../results/format.ts';
import { groupBy } from '../support/group-by.ts';
import { printable } from '../support/text.ts';
import type { ConformanceOptions } from './conformance-options.ts';
import { planRun } from './plan-run.ts';

const WHOLE_RUN = 'the run as a whole';
// The first test waits for the whole run, whose requests have time limits of their own.
const NO_TIME_LIMIT = { timeout: 0 };

/** Declares a test for each case, named by its id, and one for what concerns no single case. */
export function testConformance(options: ConformanceOptions = {}): void {
  const plan = planRun(options);
  let running: Promise<Results> | undefined;
  // One run serves all tests. It leaves out the cases that vitest's name filter has.
  const resultsFor = ({ task }: TestContext): Promise<Results> => {
    if (running) return running;
    const siblings = task.suite?.tasks.filter(({ mode }) => mode !== 'skip') ?? [];
    const names = new Set(siblings.map(({ name }) => name));
    const wanted = plan.cases.filter(({ id }) => names.has(id));
    running = plan.run(wanted.length > 0 ? wanted : plan.cases);
    return running;
  };

  describe('callproof', () => {
    for (const { id } of plan.cases) {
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
    context.skip(oneLine(`Known failure: ${[...reasons].join('; ')}`));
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
  if (troubles.length > 0) throw new Error(printable(troubles.join('\n')));
}
