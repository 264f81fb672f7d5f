import picocolors from 'picocolors';
import { findBugs } from '../results/bugs/bugs.ts';
import type { Results } from '../results/format.ts';
import { printable } from '../support/text.ts';
import { BLAME_TEXTS, type BugView, bugCount, bugsOf } from './bug-view.ts';
import { type UnjudgedGroup, unjudgedOf } from './causes.ts';
import { liveRateLines, liveScoreLines } from './live/live-wording.ts';
import { apiDifferences, baselineNews, promptNote, runNotes } from './run-notes.ts';
import { tally, tallyText } from './standing.ts';
import { counted, derailedNote, duration, oneLine, STATUS_WORDS, scoreText } from './wording.ts';

type Colours = ReturnType<typeof picocolors.createColors>;

const BUGS_IN_FULL = 10;
const LONGEST_QUOTE = 240;
const IDS_SHOWN = 3;
const REASONS_SHOWN = 8;
const ENTRIES_SHOWN = 20;

export function terminalReport(results: Results, options: { reportPath: string; colour: boolean }): string {
  const colours = picocolors.createColors(options.colour);
  const { bold, red, yellow, dim } = colours;
  const failure = results.baseline ? 'NEW FAILURE' : 'FAIL';
  const failing = bugsOf(results, 'fail');
  const blocks = [
    ...results.problems.map((problem) => [`${red(bold('PROBLEM'))} ${indentedAfterFirst(problem)}`]),
    ...failing.slice(0, BUGS_IN_FULL).map((bug) => bugLines(red(bold(failure)), bug, colours)),
    failing.slice(BUGS_IN_FULL).flatMap((bug) => briefLines(red(bold(failure)), bug, colours)),
    bugsOf(results, 'warn').flatMap((bug) => briefLines(yellow('WARN'), bug, colours)),
    apiDifferences(results)
      .slice(0, ENTRIES_SHOWN)
      .flatMap(({ heading, message }) => [`${yellow('APIS')} ${heading}`, `  ${oneLine(message)}`]),
    unjudgedLines(red(bold('ERROR')), unjudgedOf(results, 'error'), colours),
    unjudgedLines(dim('SKIP'), unjudgedOf(results, 'skip'), colours),
    liveRateLines(results.cases),
    baselineLines(results, colours),
    runNotes({ ...results, client: undefined }).map((note) => `${yellow('NOTE')} ${oneLine(note)}`),
  ];
  const note = derailedNote(blocks.join());
  blocks.push(note ? [`${yellow('NOTE')} ${note}`] : [], [
    ...(findBugs(results).length > 0 ? [`Found:   ${bugCount(findBugs(results))}`] : []),
    ...scoreLines(results),
    summaryLine(results, colours),
    `Report: ${printable(options.reportPath)}`,
  ]);
  if (results.client) blocks.push([bold(printable(results.client.sentence))]);
  const written = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${written.join('\n\n')}\n`;
}

// A problem may quote a target's log, so it keeps its lines.
function indentedAfterFirst(text: string): string {
  return printable(text).replaceAll('\n', '\n  ');
}

function bugLines(label: string, bug: BugView, colours: Colours): string[] {
  const { example, wrote, offending, cases } = bug;
  const { loss, blame } = bug.shown.finding;
  const field = (name: string, text: string | undefined): string[] =>
    text === undefined ? [] : [`  ${colours.dim(name.padEnd(8))}${text}`];
  const quoted = (text: string | undefined): string | undefined => text && oneLine(text, LONGEST_QUOTE);
  const others = cases.filter((id) => id !== example.case);
  return [
    `${label} ${colours.bold(oneLine(bug.title))}`,
    ...field('Seen', `${extentOf(bug)}, under ${oneLine(bug.rules.join(', '))}`),
    ...field('Rule', bug.statement && oneLine(bug.statement)),
    ...field('Breaks', bug.breaks && oneLine(bug.breaks)),
    ...field('Example', `${oneLine(example.case)} (${bug.place})`),
    ...field('Wrote', quoted(wrote)),
    ...field('Event', quoted(offending)),
    ...field('Wrong', bug.message && oneLine(bug.message)),
    ...field(loss?.lost === undefined ? 'Ours' : 'Sent', quoted(loss?.sent)),
    ...field('Saw', loss && (quoted(loss.seen) || 'nothing of it')),
    ...field('Lost', quoted(loss?.lost)),
    ...field('Cause', blame && BLAME_TEXTS[blame]),
    ...field('Repeat', printable(bug.command).replaceAll('\n', '\n          ')),
    ...field('Also', others.length > 0 ? someIds(others) : undefined),
  ];
}

function briefLines(label: string, bug: BugView, { bold, dim }: Colours): string[] {
  return [
    `${label} ${bold(oneLine(bug.title))}`,
    `  ${dim(`${oneLine(bug.rules.join(', '))} in ${extentOf(bug)}, such as ${oneLine(bug.example.case)}`)}`,
  ];
}

function extentOf({ count, asides }: BugView): string {
  return [count, ...asides].join(', ');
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
    `Prompt:  ${oneLine(promptNote({ cases }))}`,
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
  return [...texts.slice(0, ENTRIES_SHOWN), ...rest].map((text) => `${label} ${oneLine(text, 800)}`);
}
