import { type Standing, standingOf } from './standing.ts';
import { counted } from './wording.ts';

type Latest = Parameters<typeof standingOf>[0];

interface Progress {
  update(done: number, total: number, latest: Latest): void;
  finish(): void;
}

const CLEAR_LINE = '\r\u001b[2K';
const BAR_WIDTH = 20;
const PLAIN_LINES = 4;

/** On a terminal, one line that is rewritten and then erased. Elsewhere, a line for each quarter of the run. */
export function createProgress(
  write: (text: string) => void,
  interactive: boolean,
  unit = 'cases',
): Progress {
  const counts: Partial<Record<Standing, number>> = {};
  let linesWritten = 0;
  let drawn = false;
  return {
    update(done: number, total: number, latest: Latest): void {
      const standing = standingOf(latest);
      counts[standing] = (counts[standing] ?? 0) + 1;
      const share = Math.min(done / Math.max(total, 1), 1);
      // It stays short, because a line that wraps cannot be rewritten.
      const text = [
        `${done}/${total} ${unit}`,
        ...(counts.fail ? [`${counts.fail} failed`] : []),
        ...(counts.error ? [counted(counts.error, 'error')] : []),
      ].join(', ');
      if (interactive) {
        write(`${CLEAR_LINE}[${'#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')}] ${text}`);
        drawn = true;
      } else if (Math.floor(share * PLAIN_LINES) > linesWritten) {
        linesWritten = Math.floor(share * PLAIN_LINES);
        write(`${text}\n`);
      }
    },
    finish(): void {
      if (drawn) write(CLEAR_LINE);
      drawn = false;
    },
  };
}
