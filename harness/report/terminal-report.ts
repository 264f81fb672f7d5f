import picocolors from 'picocolors';
import type { Results } from '../results/format.ts';
import { printable } from '../support/text.ts';
import { type Cause, causesOf, type UnjudgedGroup, unjudgedOf } from './causes.ts';
import { liveRateLines, liveScoreLines } from './live/live-wording.ts';
import { apiDifferences, baselineNews, runNotes } from './run-notes.ts';
import { tally, tallyText } from './standing.ts';
import { counted, duration, oneLine, STATUS_WORDS, scoreText } from './wording.ts';

type Colours = ReturnType<typeof picocolors.createColors>;

const IDS_SHOWN = 3;
const REASONS_SHOWN = 8;
const ENTRIES_SHOWN = 20;

export function terminalReport(results: Results, options: { reportPath: string; colour: boolean }): string {
  const colours = picocolors.createColors(options.colour);
  const { bold, red, yellow, dim } = colours;
  const failure = results.baseline ? 'NEW FAILURE' : 'FAIL';
  const blocks = [
    ...results.problems.map((problem) => [`${red(bold('PROBLEM'))} ${indentedAfterFirst(problem)}`]),
    ...causesOf(results, 'fail').map((cause) => failureLines(red(bold(failure)), cause, colours)),
    causesOf(results, 'warn').flatMap((cause) => warningLines(yellow('WARN'), cause, colours)),
    apiDifferences(results)
      .slice(0, ENTRIES_SHOWN)
      .flatMap(({ heading, message }) => [`${yellow('APIS')} ${heading}`, `  ${oneLine(message)}`]),
    unjudgedLines(red(bold('ERROR')), unjudgedOf(results, 'error'), colours),
    unjudgedLines(dim('SKIP'), unjudgedOf(results, 'skip'), colours),
    liveRateLines(results.cases),
    baselineLines(results, colours),
    runNotes(results).map((note) => `${yellow('NOTE')} ${oneLine(note)}`),
    [...scoreLines(results), summaryLine(results, colours), `Report: ${printable(options.reportPath)}`],
  ];
  const written = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${written.join('\n\n')}\n`;
}

// A problem may quote a target's log, so it keeps its lines.
function indentedAfterFirst(text: string): string {
  return printable(text).replaceAll('\n', '\n  ');
}

function causeHeading(label: string, cause: Cause, { bold }: Colours): string {
  const mode = cause.onlyMode ? `, ${cause.onlyMode} only` : '';
  return `${label} ${bold(oneLine(cause.rule))} in ${counted(cause.ids.length, 'case')}${mode}`;
}

function failureLines(label: string, cause: Cause, colours: Colours): string[] {
  const { statement, breaks, example, ids } = cause;
  const field = (name: string, text: string): string => `  ${colours.dim(name.padEnd(8))}${text}`;
  return [
    causeHeading(label, cause, colours),
    ...(statement ? [field('Rule', oneLine(statement))] : []),
    ...(breaks ? [field('Breaks', oneLine(breaks))] : []),
    field('Example', `${oneLine(example.id)} (${example.place})`),
    field('', oneLine(example.message)),
    field('Repeat', printable(example.command).replaceAll('\n', '\n          ')),
    ...(ids.length > 1 ? [field('Also', someIds(ids.filter((id) => id !== example.id)))] : []),
  ];
}

function warningLines(label: string, cause: Cause, colours: Colours): string[] {
  const { id, message } = cause.example;
  return [
    causeHeading(label, cause, colours),
    `  ${colours.dim(`${oneLine(id)}:`)} ${oneLine(message, 200)}`,
  ];
}

function unjudgedLines(label: string, groups: UnjudgedGroup[], { dim }: Colours): string[] {
  const lines = groups
    .slice(0, REASONS_SHOWN)
    .flatMap(({ reason, ids }) => [
      `${label} ${counted(ids.length, 'case')}: ${oneLine(reason)}`,
      `  ${dim(someIds(ids))}`,
    ]);
  const rest = groups.slice(REASONS_SHOWN).flatMap(({ ids }) => ids);
  if (rest.length > 0)
    lines.push(`${label} ${counted(rest.length, 'more case')}: the report has the reasons`);
  return lines;
}

function baselineLines(results: Results, { bold, red }: Colours): string[] {
  const { baseline } = results;
  if (!baseline) return [];
  const { known, fail } = tally(results);
  const news = `${counted(known, 'known failure')}, ${fail} new`;
  const { stale, lost } = baselineNews(results);
  return [
    `Baseline ${oneLine(baseline.path)}${baseline.updated ? ' (written by this run)' : ''}: ${news}`,
    ...someLines(red(bold('STALE')), stale),
    ...someLines(red(bold('NO LONGER JUDGED')), lost),
  ];
}

function scoreLines({ summary, live, cases }: Results): string[] {
  if (live) return liveScoreLines(live, cases);
  const { meaning, wire, relayed } = summary;
  const unparsed = relayed > 0 ? `; ${relayed} relayed unparsed, not scored` : '';
  return [
    `Meaning: ${scoreText(meaning)}${meaning.judged > 0 ? ' met the expectation' : ''}${unparsed}`,
    `Wire:    ${scoreText(wire)}${wire.judged > 0 ? ' kept the rules' : ''}`,
  ];
}

function summaryLine(results: Results, { bold, green, red, yellow }: Colours): string {
  const paint = { passed: green, failed: red, inconclusive: yellow }[results.status];
  return `${paint(bold(STATUS_WORDS[results.status].toUpperCase()))}, ${tallyText(results)} (${duration(results.durationMs)})`;
}

function someIds(ids: string[]): string {
  const rest = ids.length > IDS_SHOWN ? ` and ${ids.length - IDS_SHOWN} more` : '';
  return oneLine(ids.slice(0, IDS_SHOWN).join(', ')) + rest;
}

function someLines(label: string, texts: string[]): string[] {
  const rest = texts.length > ENTRIES_SHOWN ? [`and ${texts.length - ENTRIES_SHOWN} more`] : [];
  return [...texts.slice(0, ENTRIES_SHOWN), ...rest].map((text) => `${label} ${oneLine(text)}`);
}
