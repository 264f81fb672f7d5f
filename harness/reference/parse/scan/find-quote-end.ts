import type { Cursor, Reading } from '../text/cursor.ts';
import type { Fence } from './markdown-tracker.ts';

/** Call markup, whose backticks are no part of the prose. */
export interface Blocks {
  initials: string;
  /** Moves past a block if one starts here. */
  skip(): Reading<boolean>;
}

/** Where the partner of `ticks` open backticks stands. Runs that pair with each other are none. */
export function* findCodeEnd(cursor: Cursor, ticks: number, blocks?: Blocks): Reading<number | undefined> {
  const start = cursor.position;
  const spansLines = ticks >= 3;
  let partner: number | undefined;
  let runs = 0;
  for (;;) {
    const next = yield* cursor.skipTo(`\`\n${blocks?.initials ?? ''}`);
    const at = cursor.position;
    if (next === '' || (next === '\n' && !spansLines)) break;
    if (next !== '`') {
      if (!blocks || !(yield* blocks.skip())) cursor.position++;
    } else if ((yield* cursor.takeWhile(/`/)).length === ticks) {
      partner ??= at;
      runs++;
      if (at === start || spansLines) break;
    }
  }
  return runs % 2 === 1 ? partner : undefined;
}

/** Where the open fence closes. It counts runs up to one that plainly opens or closes a fence. */
export function* findFenceEnd(cursor: Cursor, { mark, length }: Fence): Reading<number | undefined> {
  let first: number | undefined;
  let runs = 0;
  while (yield* cursor.skipTo(mark)) {
    const at = cursor.position;
    if ((yield* cursor.takeWhile(mark === '`' ? /`/ : /~/)).length < length) continue;
    if (/\w/.test(yield* cursor.peek())) break;
    first ??= at;
    runs++;
    if (yield* cursor.sees(['\n\n', '\r\n\r\n'])) break;
  }
  if (runs % 2 === 1) return first;
  // In a turn that was cut short, the fence may have been about to close.
  return runs === 0 && !(yield* cursor.peek()) && cursor.ending !== 'stop' ? cursor.position : undefined;
}

/** Where the open JSON string closes, if the JSON goes on properly from there. */
export function* findStringEnd(cursor: Cursor): Reading<number | undefined> {
  while ((yield* cursor.skipTo('"\\\n')) === '\\') {
    cursor.position++;
    if (yield* cursor.peek()) cursor.position++;
  }
  const at = cursor.position;
  return (yield* cursor.eat('"')) && (yield* cursor.eatSpaced(',', ':', '}', ']')) ? at : undefined;
}
