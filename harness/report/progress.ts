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
const PLAIN_LINE_MS = 30_000;
// Before that, an estimate is mostly the target's start.
const ESTIMATE_AFTER_MS = 3000;

/** On a terminal, one line that is rewritten and then erased. Elsewhere, a line for each quarter and half minute. */
export function createProgress(
  write: (text: string) => void,
  interactive: boolean,
  unit = 'cases',
  now = (): number => performance.now(),
): Progress {
  const counts: Partial<Record<Standing, number>> = {};
  let linesWritten = 0;
  let drawn = false;
  const started = now();
  let lastLineAt = started;
  /** The skips that were settled at the start, in no time. */
  let settled = 0;
  return {
    update(done: number, total: number, latest: Latest): void {
      const standing = standingOf(latest);
      counts[standing] = (counts[standing] ?? 0) + 1;
      const share = Math.min(done / Math.max(total, 1), 1);
      if (standing === 'skip' && settled === done - 1) settled = done;
      const elapsed = now() - started;
      const isEstimable = elapsed >= ESTIMATE_AFTER_MS && done - settled >= 3 && done < total;
      // It stays short, because a line that wraps cannot be rewritten.
      const text = [
        `${done}/${total} ${unit}`,
        ...(counts.fail ? [`${counts.fail} failed`] : []),
        ...(counts.error ? [counted(counts.error, 'error')] : []),
        ...(isEstimable ? [timeLeft((elapsed / (done - settled)) * (total - done))] : []),
      ].join(', ');
      if (interactive) {
        write(`${CLEAR_LINE}[${'#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')}] ${text}`);
        drawn = true;
      } else if (Math.floor(share * PLAIN_LINES) > linesWritten || now() - lastLineAt >= PLAIN_LINE_MS) {
        lastLineAt = now();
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

function timeLeft(ms: number): string {
  return ms < 90_000 ? `about ${Math.ceil(ms / 1000)} s left` : `about ${Math.round(ms / 60_000)} min left`;
}
