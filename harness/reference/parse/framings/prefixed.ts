import type { Toolbox } from '../healing/toolbox.ts';
import type { Cursor, Reading } from '../text/cursor.ts';
import type { CallReader, Framing, WrittenCall } from './framing.ts';

/** Calls after a marker, with no closing one: they end where their own syntax does. */
export function prefixed(
  openers: readonly string[],
  call: CallReader,
  strays: readonly string[] = [],
): Framing {
  return {
    openers,
    strays,
    *read(cursor: Cursor, tools: Toolbox): Reading<WrittenCall[] | undefined> {
      yield* cursor.eatAny(openers);
      yield* cursor.skipSpace();
      return yield* call(cursor, tools, []);
    },
  };
}
