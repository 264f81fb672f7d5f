import { MEASURES } from '../../results/format.ts';
import { apisOf } from '../../results/several-apis.ts';
import { MEASURE_NAMES, measureText, rateText } from '../live/live-wording.ts';
import { oneLine, scoreText, spellOut } from '../wording.ts';
import type { Column, Comparison } from './comparison.ts';
import { changeLists, conclusions, differenceText, groupsNote } from './conclusions.ts';
import type { Matrices, MatrixRow } from './matrices.ts';
import type { Cell } from './matrix-cells.ts';

const ITEMS_IN_TERMINAL = 10;

/** For the terminal. */
export function comparisonText(comparison: Comparison, matrices: Matrices): string {
  const blocks = [
    comparison.warnings.map((warning) => `WARNING ${oneLine(warning)}`),
    ...comparison.columns.map((column) => {
      const scores = Object.entries(scoresOf(column));
      const width = Math.max(...scores.map(([name]) => name.length));
      return [oneLine(column.label), ...scores.map(([name, score]) => `  ${name.padEnd(width)}  ${score}`)];
    }),
    ...changeLists(comparison.changes).map(({ heading, items }) => [
      `${heading} (${items.length})`,
      ...items
        .slice(0, ITEMS_IN_TERMINAL)
        .map(({ id, text }) => `  ${oneLine(id ? `${id}: ${text}` : text, 200)}`),
      ...(items.length > ITEMS_IN_TERMINAL ? [`  and ${items.length - ITEMS_IN_TERMINAL} more`] : []),
    ]),
    conclusions(comparison, matrices).map((sentence) => oneLine(sentence)),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

const ITEMS_IN_MARKDOWN = 25;
const SIGNS: Partial<Record<string, string>> = { fail: '✕ ', error: '! ', warn: '▲ ', pass: '✓ ' };

export function comparisonMarkdown(comparison: Comparison, matrices: Matrices): string {
  const { columns, warnings, changes, differences, rows } = comparison;
  const labels = columns.map(({ label }) => text(label));
  const scores = columns.map(scoresOf);
  const facts = [
    ['Version', ...columns.map(({ run }) => text(run.target.version ?? 'unknown'))],
    ['Route', ...columns.map(({ run }) => text(`${run.route}, ${apisOf(run).join(' + ')}`))],
    ...(columns.some(({ run }) => run.live)
      ? [['Model', ...columns.map(({ run }) => text(run.target.model ?? ''))]]
      : []),
    ...[...new Set(scores.flatMap(Object.keys))].map((name) => [
      name,
      ...scores.map((score) => score[name] ?? ''),
    ]),
  ];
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
    table(['', ...labels], facts),
    ...(columns.some(({ run }) => run.live) ? ['Rates come with 95% intervals. Speeds are not tested.'] : []),
    ...changeLists(changes).flatMap(({ heading, items }) => [
      `## ${heading} (${items.length})`,
      list(items.map(({ id, text: change }) => (id ? `${id}: ${change}` : change))),
    ]),
    ...(particular.length > 0 && !changes ? ['## Scenarios that really differ', list(particular)] : []),
    ...matrix(isLive ? 'topic' : 'dialect', groupsNote(isLive), matrices.groups),
    ...matrix('rule', 'How often each rule is broken: ✕ as a failure, ▲ as a warning.', matrices.rules),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function cellText({ standing = 'skip', text: shown, asides = [] }: Cell): string {
  return `${SIGNS[standing] ?? ''}${shown}${asides.length > 0 ? ` (${asides.join(', ')})` : ''}`;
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

/** A run's headline figures as text, by name. */
function scoresOf({ run: { live, summary } }: Column): Record<string, string> {
  const unjudged = String(summary.skip + summary.error);
  if (!live) {
    const { meaning, wire, relayed } = summary;
    return {
      Meaning: scoreText(meaning),
      Wire: scoreText(wire),
      Relayed: String(relayed),
      'Cases not judged': unjudged,
    };
  }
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
    'Cases not judged': unjudged,
    ...Object.fromEntries(speeds),
  };
}
