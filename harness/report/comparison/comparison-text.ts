import { oneLine } from '../one-line.ts';
import type { Comparison } from './comparison.ts';
import { changeLists, conclusions } from './conclusions.ts';
import type { Matrices } from './matrices.ts';
import { scoresOf } from './scores-of.ts';

const ITEMS_SHOWN = 10;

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
      ...items.slice(0, ITEMS_SHOWN).map(({ id, text }) => `  ${oneLine(id ? `${id}: ${text}` : text, 200)}`),
      ...(items.length > ITEMS_SHOWN ? [`  and ${items.length - ITEMS_SHOWN} more`] : []),
    ]),
    conclusions(comparison, matrices).map((sentence) => oneLine(sentence)),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
