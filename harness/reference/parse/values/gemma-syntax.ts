import type { Cursor, Reading } from '../text/cursor.ts';
import { PYTHON_SYNTAX, wordValue } from './python-syntax.ts';
import type { LiteralSyntax } from './read-literal.ts';
import type { Value } from './value.ts';

const QUOTES = ['"', "'"];
const MAX_KEY_COLONS = 8;

/** Bare keys, and strings between two delimiters with no escaping. Ordinary quotes, or none, are healed. */
export function gemmaSyntax(delimiter: string, isDeclared: (key: string) => boolean): LiteralSyntax {
  /** `a:b:1` may be the key `a` with an unquoted string, so a longer key needs the schema or a plain value. */
  function* readBareKey(cursor: Cursor): Reading<string | undefined> {
    const start = cursor.position;
    yield* cursor.takeWhile(/[^:,{}<\n]/, 256);
    let end = cursor.position;
    for (let colons = 0; colons < MAX_KEY_COLONS && (yield* cursor.eat(':')); colons++) {
      if (!(yield* cursor.takeWhile(/[^\s:,{}[\]()<"']/, 256)) || (yield* cursor.peek()) !== ':') break;
      const valueOpens = yield* cursor.sees([`:${delimiter}`, ':{', ':[']);
      if (valueOpens || isDeclared(cursor.since(start).trim())) end = cursor.position;
    }
    cursor.rewind(end);
    return cursor.since(start).trim() || undefined;
  }

  return {
    brackets: { '{': '}', '[': ']' },
    trailingComma: true,
    *readKey(cursor: Cursor): Reading<string | undefined> {
      if (yield* cursor.eat(delimiter)) return yield* cursor.takeThrough(delimiter);
      if (yield* cursor.sees(QUOTES)) return yield* PYTHON_SYNTAX.readKey(cursor);
      return yield* readBareKey(cursor);
    },
    *readScalar(cursor: Cursor): Reading<Value | undefined> {
      if (yield* cursor.eat(delimiter)) return yield* cursor.takeThrough(delimiter);
      if (yield* cursor.sees(QUOTES)) return yield* PYTHON_SYNTAX.readScalar(cursor);
      const word = (yield* cursor.takeWhile(/[^,{}[\]()<\n]/)).trim();
      const value = wordValue(word);
      return value === undefined ? word || undefined : value;
    },
  };
}
