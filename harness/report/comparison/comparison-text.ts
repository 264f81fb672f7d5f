import { type LiveRun, MEASURES } from '../../results/format.ts';
import { apisOf } from '../../results/several-apis.ts';
import { MEASURE_NAMES, measureText, rateText } from '../live/live-wording.ts';
import { counted, oneLine, scoreText, spellOut } from '../wording.ts';
import { boardsOf } from './boards.ts';
import { type Column, type Comparison, failingBugs } from './comparison.ts';
import {
  BUG_HEADINGS,
  changeLists,
  conclusions,
  differenceText,
  groupsNote,
  PARTIAL_TEXTS,
  RULES_NOTE,
} from './conclusions.ts';
import type { Matrices, MatrixRow } from './matrices.ts';
import type { Cell } from './matrix-cells.ts';

const ITEMS_IN_TERMINAL = 10;

/** For the terminal. */
export function comparisonText(comparison: Comparison, matrices: Matrices): string {
  const blocks = [
    comparison.warnings.map((warning) => `WARNING ${oneLine(warning)}`),
    ...tablesOf(comparison).flatMap(({ heading, runs }) => [
      heading ? [oneLine(heading)] : [],
      ...runs.map(({ column, scores }) => {
        const width = Math.max(...Object.keys(scores).map((name) => name.length));
        const lines = Object.entries(scores).map(([name, score]) => `  ${name.padEnd(width)}  ${score}`);
        return [oneLine(column.label), ...lines];
      }),
    ]),
    ...listsOf(comparison).map(({ heading, items }) => [
      `${heading} (${items.length})`,
      ...items.slice(0, ITEMS_IN_TERMINAL).map((item) => `  ${oneLine(item, 240)}`),
      ...(items.length > ITEMS_IN_TERMINAL ? [`  and ${items.length - ITEMS_IN_TERMINAL} more`] : []),
    ]),
    conclusions(comparison, matrices).map((sentence) => oneLine(sentence, 600)),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

const ITEMS_IN_MARKDOWN = 25;
const SIGNS: Partial<Record<string, string>> = {
  fail: '✕ ',
  error: '! ',
  warn: '▲ ',
  pass: '✓ ',
  relayed: '→ ',
};

export function comparisonMarkdown(comparison: Comparison, matrices: Matrices): string {
  const { columns, warnings, changes, differences, rows } = comparison;
  const labels = columns.map(({ label }) => text(label));
  const matrix = (heading: string, note: string, shown: MatrixRow[]): string[] => {
    const lines = shown.map(({ name, cells, real }) => [
      text(name),
      ...cells.map(cellText),
      real ? 'yes' : '',
    ]);
    return shown.length > 0
      ? [`## By ${heading}`, note, table(['', ...labels, 'Real difference'], lines)]
      : [];
  };
  const particular = differences
    .filter(({ key }) => key.startsWith('case '))
    .map((difference) => `${difference.key.slice('case '.length)}: ${differenceText(difference, columns)}`);
  const isLive = rows.every((row) => row.isLive);
  const blocks = [
    '# callproof comparison',
    list(conclusions(comparison, matrices)),
    ...warnings.map((warning) => `> **Warning.** ${text(warning)}`),
    ...tablesOf(comparison).flatMap(({ heading, runs }) => [
      ...(heading ? [text(heading)] : []),
      scoreTable(runs),
    ]),
    ...(columns.some(({ run }) => run.live) ? ['Rates come with 95% intervals. Speeds are not tested.'] : []),
    ...listsOf(comparison).flatMap(({ heading, items }) => [`## ${heading} (${items.length})`, list(items)]),
    ...(particular.length > 0 && !changes ? ['## Scenarios that really differ', list(particular)] : []),
    ...matrix(isLive ? 'topic' : 'dialect', groupsNote(isLive), matrices.groups),
    ...matrix('rule', `${RULES_NOTE} ✕ is a failure, ▲ a warning.`, matrices.rules),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function cellText({ standing = 'skip', text: shown, asides = [] }: Cell): string {
  return `${SIGNS[standing] ?? ''}${shown}${asides.length > 0 ? ` (${asides.map((aside) => aside.text).join(', ')})` : ''}`;
}

function table(head: string[], lines: string[][]): string {
  return [head, head.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function list(items: string[]): string {
  const rest = items.length > ITEMS_IN_MARKDOWN ? [`and ${items.length - ITEMS_IN_MARKDOWN} more`] : [];
  return [...items.slice(0, ITEMS_IN_MARKDOWN), ...rest].map((item) => `- ${text(item)}`).join('\n');
}

// Also breaks up what would turn into a link, a mention or a block of its own.
function text(outside: string): string {
  return spellOut(oneLine(outside.trim(), 600))
    .replace(/[\\`*_[\]|~$#!]|^[-+=]|(?<=^\d+)[.)](?= )/g, '\\$&')
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/:(?=\/\/)|(?<=www)\.|@/gi, '$&&#8203;');
}

interface ScoredRun {
  column: Column;
  /** Its headline figures as text, by name. */
  scores: Record<string, string>;
}

function scoreTable(runs: readonly ScoredRun[]): string {
  const names = Object.keys(runs[0]?.scores ?? {});
  const lines = runs.map(({ column: { label, run }, scores }) => [
    text(label),
    text(run.target.version ?? 'unknown'),
    text([run.route, apisOf(run).join(' + '), run.live && run.target.model].filter(Boolean).join(', ')),
    ...Object.values(scores),
  ]);
  return table(['', 'Version', 'Route', ...names], lines);
}

function listsOf({ changes, bugChanges }: Comparison): { heading: string; items: string[] }[] {
  const lists = [
    ...(['fixed', 'new'] as const).map((kind) => ({
      heading: BUG_HEADINGS[kind],
      items:
        bugChanges?.[kind].map(
          ({ bug, ids, isPartial }) =>
            `${bug.title} (${counted(ids.length, 'case')})${isPartial ? `. ${PARTIAL_TEXTS[kind]}` : ''}`,
        ) ?? [],
    })),
    ...changeLists(changes).map(({ heading, items }) => ({
      heading,
      items: items.map((item) => (item.id ? `${item.id}: ${item.text}` : item.text)),
    })),
  ];
  return lists.filter(({ items }) => items.length > 0);
}

function tablesOf(comparison: Comparison): { heading?: string; runs: ScoredRun[] }[] {
  const live = comparison.columns.flatMap((column) =>
    column.run.live ? { column, scores: liveScores(column, column.run.live) } : [],
  );
  const replays = boardsOf(comparison).map(({ heading, note, runs }) => ({
    heading: `${heading}. ${note}`,
    runs: runs.map(({ column, meaning, wire, prompt, judged, relayed }) => ({
      column,
      scores: {
        Meaning: scoreText(meaning),
        Wire: scoreText(wire),
        Prompt: scoreText(prompt),
        'Bugs in all its cases': `${failingBugs(column).length} in ${judged} judged`,
        Relayed: String(relayed),
      },
    })),
  }));
  return live.length > 0 ? [{ runs: live }, ...replays] : replays;
}

function liveScores({ run: { summary } }: Column, live: LiveRun): ScoredRun['scores'] {
  const speeds = MEASURES.map((measure) => {
    const spread = live.speed[measure];
    return [
      `${MEASURE_NAMES[measure]}, median`,
      spread ? measureText(measure, spread.median) : 'not measured',
    ];
  });
  return {
    'Server kept the rules': rateText(live.server),
    'Model did what was asked': rateText(live.model),
    'Cases not judged': String(summary.skip + summary.error),
    ...Object.fromEntries(speeds),
  };
}
