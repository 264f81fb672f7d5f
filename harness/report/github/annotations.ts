import type { Results } from '../../results/format.ts';
import { printable } from '../../support/text.ts';
import { baselineNews } from '../baseline-news.ts';
import { type Cause, causesOf, unjudgedOf } from '../causes.ts';
import { runNotes } from '../run-notes.ts';
import { counted, shortened } from '../wording.ts';

interface Annotation {
  title: string;
  message: string;
  file?: string;
}

// GitHub shows no more than this of each level for a step.
const MOST_OF_A_LEVEL = 10;
const LONGEST_MESSAGE = 2000;

/** Workflow commands, a line each: one for each problem, broken rule and reason for an error. */
export function annotations(results: Results): string {
  const news = Object.values(baselineNews(results)).flat().join('\n');
  const errors: Annotation[] = [
    ...results.problems.map((message) => ({ title: 'A problem with the run', message })),
    ...(news ? [{ title: 'The baseline is out of date', message: news, file: results.baseline?.path }] : []),
    ...causesOf(results, 'fail').map(ofCause),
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
    ...commands('warning', causesOf(results, 'warn').map(ofCause)),
    ...commands('notice', notes ? [{ title: 'Rules were changed', message: notes }] : []),
  ].join('');
}

function ofCause({ rule, ids, example }: Cause): Annotation {
  return {
    title: `${rule} in ${counted(ids.length, 'case')}`,
    message: `${example.id} (${example.place}): ${example.message}`,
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
