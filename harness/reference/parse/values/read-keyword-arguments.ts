import type { Cursor, Reading } from '../text/cursor.ts';
import { type LiteralSyntax, readLiteral } from './read-literal.ts';
import type { Members } from './value.ts';

/** `(key=value, …)`. Models also write a colon for the equals sign, or one object for all the arguments. */
export function* readKeywordArguments(cursor: Cursor, syntax: LiteralSyntax): Reading<Members | undefined> {
  if (!(yield* cursor.eat('('))) return undefined;
  if ((yield* cursor.skipSpace()) === '{') {
    const object = yield* readLiteral(cursor, syntax);
    return object instanceof Map && (yield* cursor.eatSpaced(')')) ? object : undefined;
  }
  const members: Members = new Map();
  do {
    if ((yield* cursor.skipSpace()) === ')') break;
    const key = yield* cursor.takeWhile(/[^\s<>{}[\]()"'`,=:]/, 256);
    const value = key && (yield* cursor.eatSpaced('=', ':')) ? yield* readLiteral(cursor, syntax) : undefined;
    if (value === undefined) return undefined;
    members.set(key, value);
  } while (yield* cursor.eatSpaced(','));
  return (yield* cursor.eatSpaced(')')) ? members : undefined;
}
