import type { Cursor, Reading } from '../text/cursor.ts';
import { JSON_SYNTAX } from './json-syntax.ts';
import { readLiteral } from './read-literal.ts';
import { sameValue, type Value } from './value.ts';

/** One JSON value. An object that is written again, or beside an empty one, counts once. */
export function* readJsonArguments(cursor: Cursor): Reading<Value | undefined> {
  let value = yield* readLiteral(cursor, JSON_SYNTAX);
  while (value instanceof Map && (yield* cursor.lookAhead(cursor.skipSpace())) === '{') {
    const again = yield* readLiteral(cursor, JSON_SYNTAX);
    if (!(again instanceof Map)) return undefined;
    if (value.size === 0) value = again;
    else if (again.size > 0 && !sameValue(value, again)) return undefined;
  }
  return value;
}
