import { Cursor, Overrun, type Reading } from './cursor.ts';

/** Runs a reader on finished text, all of which it must use. */
export function readWhole<Result>(
  text: string,
  read: (cursor: Cursor) => Reading<Result | undefined>,
): Result | undefined {
  const cursor = new Cursor();
  cursor.append(text);
  cursor.ending = 'stop';
  try {
    const result = read(cursor).next().value as Result | undefined;
    return text.slice(cursor.position).trim() === '' ? result : undefined;
  } catch (error) {
    if (error instanceof Overrun) return undefined;
    throw error;
  }
}
