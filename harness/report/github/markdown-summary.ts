import type { Results } from '../../results/format.ts';
import { fenceFor } from '../../support/text.ts';
import { baselineNews } from '../baseline-news.ts';
import { type Cause, type CauseKind, causesOf, unjudgedOf } from '../causes.ts';
import { rateText } from '../live/live-wording.ts';
import { oneLine } from '../one-line.ts';
import { runNotes } from '../run-notes.ts';
import { tallyText } from '../tally-text.ts';
import { counted, duration, STATUS_WORDS, scoreText } from '../wording.ts';

// GitHub drops a summary of more than 1 MiB. These keep it far below.
const MOST_ITEMS = 20;
const LONGEST_TEXT = 600;
const HOW_TO_ACCEPT =
  'To accept these changes, run callproof with `--update-baseline` and commit the baseline.';

/** A job summary. Whatever a model, a server or a case file wrote stands in a code span. */
export function markdownSummary(results: Results): string {
  const { status, target, summary, route, api, problems, baseline, live } = results;
  const unjudged = (['error', 'skip'] as const).flatMap((verdict) =>
    unjudgedOf(results, verdict).map(
      ({ reason, ids }) => `${counted(ids.length, 'case')} (${verdict}): ${code(reason)}`,
    ),
  );
  const causes = (kind: CauseKind): string[] =>
    causesOf(results, kind).map((cause) => causeItem(cause, kind));
  const blocks = [
    `## callproof: ${STATUS_WORDS[status]}`,
    `${code([target.name, target.version].join(' ').trim())} by the route ${code(route)} on the API ${code(api)}, in ${duration(results.durationMs)}: ${tallyText(results)}.`,
    live
      ? `| Server kept the rules | Model did what was asked |\n| --- | --- |\n| ${rateText(live.server)} | ${rateText(live.model)} |`
      : `| Meaning | Wire |\n| --- | --- |\n| ${scoreText(summary.meaning)} | ${scoreText(summary.wire)} |`,
    ...section('Notes', runNotes(results).map(code)),
    ...section('Problems with the run', problems.map(code)),
    ...section(baseline ? 'New failures' : 'Failures', causes('fail')),
    ...section('The baseline is out of date', Object.values(baselineNews(results)).flat().map(code)),
    ...(baseline && status === 'failed' ? [HOW_TO_ACCEPT] : []),
    ...section('Warnings', causes('warn')),
    ...section('Known failures', causes('known')),
    ...section('Not judged', unjudged),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function section(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const rest = items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more, in the report`] : [];
  return [`### ${heading}`, [...items.slice(0, MOST_ITEMS), ...rest].map((item) => `- ${item}`).join('\n')];
}

function causeItem({ rule, ids, onlyMode, breaks, example }: Cause, kind: CauseKind): string {
  const heading = `${code(rule)} in ${counted(ids.length, 'case')}${onlyMode ? `, ${onlyMode} only` : ''}`;
  if (kind === 'known') return heading;
  const { command } = example;
  const details = [
    `${code(example.id)}: ${code(example.message)}`,
    ...(kind === 'fail' && breaks ? [`Breaks: ${code(breaks)}`] : []),
    ...(kind === 'fail' && command ? [`Repeat: ${code(command)}`] : []),
  ];
  return [heading, ...details].join('\n  - ');
}

/** Only a code span stops links, mentions and emoji as well as markup. */
function code(text: string): string {
  const line = oneLine(text, LONGEST_TEXT);
  const fence = fenceFor(line, 1);
  return line.includes('`') || line === '' ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
