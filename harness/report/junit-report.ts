import { asWritten } from '../results/baseline/baseline-file.ts';
import type { CaseFinding, CaseResult, Results } from '../results/format.ts';
import { groupBy } from '../support/group-by.ts';
import { shortened } from '../support/text.ts';
import { bugsOf } from './bug-view.ts';
import { kindOf, reasonOf } from './causes.ts';
import { liveCaseLines } from './live/live-wording.ts';
import { renderTemplate } from './render-template.ts';
import { baselineNews, runNotes } from './run-notes.ts';
import { isRightButForKnownWire, standingOf } from './standing.ts';
import { brokenClients, placeOf, spellOut } from './wording.ts';

interface TestOutcome {
  element: 'failure' | 'error' | 'skipped';
  type?: string;
  message: string;
  text?: string;
}

interface Test {
  suite: string;
  name: string;
  ms?: number;
  outcome?: TestOutcome;
  output?: string;
}

const RUN_SUITE = 'callproof run';
const LONGEST_MESSAGE = 2000;

export function junitReport(results: Results): string {
  const tests = [...testsOfRun(results), ...results.cases.map((result) => testOfCase(result, results))];
  const isRed = tests.some(({ outcome }) => outcome && outcome.element !== 'skipped');
  if (results.status !== 'passed' && !isRed) {
    const message = results.status === 'failed' ? 'The run failed.' : 'The run was inconclusive.';
    tests.unshift({ suite: RUN_SUITE, name: 'status', outcome: { element: 'error', message } });
  }
  const suites = groupBy(tests, (test) => test.suite).map((group) => ({
    name: group[0].suite,
    ...countsOf(group),
    time: seconds(group.reduce((sum, test) => sum + (test.ms ?? 0), 0)),
    cases: group.map((test) => ({ ...test, time: seconds(test.ms ?? 0) })),
  }));
  return spellOut(renderTemplate('junit', { ...countsOf(tests), time: seconds(results.durationMs), suites }));
}

function testsOfRun(results: Results): Test[] {
  const { problems, baseline } = results;
  const { stale } = baselineNews(results);
  const test = (name: string, element: TestOutcome['element'], text: string): Test => ({
    suite: RUN_SUITE,
    name,
    outcome: { element, message: shortened(text, LONGEST_MESSAGE), text },
  });
  return [
    ...runNotes(results).map((note, index) => test(`note ${index + 1}`, 'skipped', note)),
    ...problems.map((problem, index) => test(`problem ${index + 1}`, 'error', problem)),
    ...asWritten(baseline?.stale ?? []).map(([entry], index) =>
      test(`stale baseline entry: ${entry.rule} in ${entry.case}`, 'failure', stale[index] ?? ''),
    ),
    // Its cases pass, so this is where it stays in view.
    ...bugsOf(results, 'known')
      .filter(({ sightings }) => sightings.some(({ result }) => isRightButForKnownWire(result)))
      .map(({ id, count, known }) => test(`known bug: ${id}`, 'skipped', `${known} (${count})`)),
    ...(baseline?.noLongerJudged ?? []).map((id) =>
      test(`no longer judged: ${id}`, 'failure', 'The baseline judged this case, and this run skipped it.'),
    ),
  ];
}

function testOfCase(result: CaseResult, results: Results): Test {
  const details = describe(result, results);
  const outcome = outcomeOf(result, details);
  const notes = [
    ...(result.live ? liveCaseLines(result.live) : []),
    ...(result.waived ? [`Breaks, but is not failed for: ${result.waived.join(', ')}`] : []),
    ...(result.relayed ? ['Relayed: accepted without being parsed.'] : []),
    ...(result.findings.length > 0 && !outcome?.text ? [details] : []),
  ];
  const ms = result.variants.reduce((sum, variant) => sum + (variant.ms ?? 0), 0);
  return { suite: result.dialect, name: result.id, ms, outcome, output: notes.join('\n') };
}

function outcomeOf(result: CaseResult, text: string): TestOutcome | undefined {
  switch (standingOf(result)) {
    case 'fail': {
      const first = result.findings.find((finding) => kindOf(finding) === 'fail');
      const message = shortened(
        first ? `${first.rule}: ${first.message}` : reasonOf(result),
        LONGEST_MESSAGE,
      );
      return { element: 'failure', type: first?.rule, message, text };
    }
    case 'known': {
      if (isRightButForKnownWire(result)) return undefined;
      const reasons = new Set(result.findings.flatMap((finding) => finding.known ?? []));
      return { element: 'skipped', message: `Known failure: ${[...reasons].join('; ')}` };
    }
    case 'error':
      return { element: 'error', message: shortened(reasonOf(result), LONGEST_MESSAGE), text };
    case 'skip':
      return { element: 'skipped', message: shortened(reasonOf(result), LONGEST_MESSAGE) };
    default:
      return undefined;
  }
}

function describe(result: CaseResult, results: Results): string {
  const keyOf = (finding: CaseFinding): string => `${kindOf(finding)} ${finding.rule}: ${finding.message}`;
  const paragraphs = groupBy(result.findings, keyOf).map((group) => {
    const breaks = brokenClients(group[0], results);
    return [
      shortened(keyOf(group[0]), LONGEST_MESSAGE),
      `  Seen in: ${group.map((finding) => placeOf(finding, result.steps.length)).join('; ')}`,
      ...(breaks ? [`  Breaks: ${breaks}`] : []),
    ].join('\n');
  });
  return [result.title, ...paragraphs, `Repeat: ${result.command}`].join('\n');
}

function countsOf(tests: Test[]): Record<'tests' | 'failures' | 'errors' | 'skipped', number> {
  const count = (element: TestOutcome['element']): number =>
    tests.filter((test) => test.outcome?.element === element).length;
  return {
    tests: tests.length,
    failures: count('failure'),
    errors: count('error'),
    skipped: count('skipped'),
  };
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
