import { findBugs } from '../results/bugs/bugs.ts';
import type { Results } from '../results/format.ts';
import { apisOf } from '../results/several-apis.ts';
import { codeSpan, printable, shortened } from '../support/text.ts';
import { type BugView, bugCount, bugsOf } from './bug-view.ts';
import { type CauseKind, unjudgedOf } from './causes.ts';
import { rateText } from './live/live-wording.ts';
import { apiDifferences, baselineNews, promptNote, runNotes } from './run-notes.ts';
import { tallyText } from './standing.ts';
import { counted, duration, oneLine, STATUS_WORDS, scoreText } from './wording.ts';

interface Annotation {
  title: string;
  message: string;
  file?: string;
}

// GitHub shows no more than this of each level for a step.
const MOST_OF_A_LEVEL = 10;
const LONGEST_MESSAGE = 2000;

/** Workflow commands, a line each: one for each problem, bug and reason for an error. */
export function annotations(results: Results): string {
  const news = Object.values(baselineNews(results)).flat().join('\n');
  const errors: Annotation[] = [
    ...results.problems.map((message) => ({ title: 'A problem with the run', message })),
    ...(news ? [{ title: 'The baseline is out of date', message: news, file: results.baseline?.path }] : []),
    ...bugsOf(results, 'fail').map(ofBug),
    ...unjudgedOf(results, 'error').map(({ reason, ids }) => ({
      title: `${counted(ids.length, 'case')} could not be judged`,
      message: reason,
    })),
  ];
  if (errors.length === 0 && results.status !== 'passed') {
    errors.push({ title: 'The run is inconclusive', message: 'Not everything was judged. See the summary.' });
  }
  const notes = runNotes({ ...results, shard: undefined }).join('\n');
  return [
    ...commands('error', errors),
    ...commands('warning', bugsOf(results, 'warn').map(ofBug)),
    ...commands('notice', notes ? [{ title: 'Rules were changed', message: notes }] : []),
  ].join('');
}

function ofBug({ title, rules, count, example, place }: BugView): Annotation {
  return {
    title,
    message: `${rules.join(', ')} in ${count}. ${example.case} (${place}): ${example.message}`,
  };
}

function commands(level: string, all: readonly Annotation[]): string[] {
  const rest = all.slice(MOST_OF_A_LEVEL - 1);
  const more: Annotation = {
    title: `${rest.length} more`,
    message: rest.map(({ title }) => title).join('\n'),
  };
  const shown = all.length > MOST_OF_A_LEVEL ? [...all.slice(0, MOST_OF_A_LEVEL - 1), more] : all;
  return shown.map(({ title, message, file }) => {
    const place = file === undefined ? '' : `file=${escaped(file, /[%\n:,]/g)},`;
    return `::${level} ${place}title=${escaped(title, /[%\n:,]/g)}::${escaped(message, /[%\n]/g)}\n`;
  });
}

function escaped(text: string, reserved: RegExp): string {
  return printable(shortened(text, LONGEST_MESSAGE)).replace(reserved, encodeURIComponent);
}

// GitHub drops a summary of more than 1 MiB. These keep it far below.
const MOST_ITEMS = 20;
const LONGEST_TEXT = 600;
const HOW_TO_ACCEPT =
  'To accept these changes, run callproof with `--update-baseline` and commit the baseline.';

/** A job summary. Whatever a model, a server or a case file wrote stands in a code span. */
export function markdownSummary(results: Results): string {
  const { status, target, summary, route, problems, baseline, live } = results;
  const unjudged = (['error', 'skip'] as const).flatMap((verdict) =>
    unjudgedOf(results, verdict).map(
      ({ reason, ids }) => `${counted(ids.length, 'case')} (${verdict}): ${code(reason)}`,
    ),
  );
  const bugs = (kind: CauseKind): string[] => bugsOf(results, kind).map(bugItem);
  const blocks = [
    `## callproof: ${STATUS_WORDS[status]}`,
    `${code([target.name, target.version].join(' ').trim())} by the route ${code(route)} on the API ${code(apisOf(results).join(' + '))}, in ${duration(results.durationMs)}: ${tallyText(results)}.`,
    ...(findBugs(results).length > 0 ? [`Found ${bugCount(findBugs(results))}.`] : []),
    ...section('Problems with the run', problems.map(code)),
    ...section(baseline ? 'New bugs' : 'Bugs', bugs('fail')),
    ...section('The baseline is out of date', Object.values(baselineNews(results)).flat().map(code)),
    ...(baseline && status === 'failed' ? [HOW_TO_ACCEPT] : []),
    ...section('Warnings', bugs('warn')),
    ...section('Known bugs', bugs('known')),
    live
      ? `| Server kept the rules | Model did what was asked |\n| --- | --- |\n| ${rateText(live.server)} | ${rateText(live.model)} |`
      : `| Meaning | Wire | Prompt |\n| --- | --- | --- |\n| ${scoreText(summary.meaning)} | ${scoreText(summary.wire)} | ${code(promptNote(results)).replaceAll('|', '\\|')} |`,
    ...section('Notes', runNotes(results).map(code)),
    ...section(
      'Where the APIs differ',
      apiDifferences(results).map(({ heading, message }) => `${heading}: ${code(message)}`),
    ),
    ...section('Not judged', unjudged),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function section(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const rest = items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more, in the report`] : [];
  return [`### ${heading}`, [...items.slice(0, MOST_ITEMS), ...rest].map((item) => `- ${item}`).join('\n')];
}

function bugItem(bug: BugView): string {
  const { kind, title, count, asides, rules, example, wrote, message, breaks, command } = bug;
  const heading = `**${code(title)}** in ${[count, ...asides].join(', ')}`;
  if (kind === 'known') return heading;
  const { loss } = bug.shown.finding;
  const details = {
    Rules: rules.join(', '),
    Example: example.case,
    ...(kind === 'fail' && {
      'The model wrote': wrote,
      Wrong: message,
      [loss?.lost === undefined ? 'Our rendering' : 'Sent']: loss?.sent,
      'The model saw': loss?.seen,
      Breaks: breaks,
      Repeat: command,
    }),
  };
  const lines = Object.entries(details).flatMap(([name, text]) => (text ? `${name}: ${code(text)}` : []));
  return [heading, ...lines].join('\n  - ');
}

/** Only a code span stops links, mentions and emoji as well as markup. */
function code(text: string): string {
  return codeSpan(oneLine(text, LONGEST_TEXT));
}
