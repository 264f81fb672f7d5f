import type { Cursor, Reading } from '../text/cursor.ts';
import { PYTHON_SYNTAX, wordValue } from './python-syntax.ts';
import type { LiteralSyntax } from './read-literal.ts';
import type { Value } from './value.ts';

const QUOTES = ['"', "'"];

/** Bare keys, and strings between two delimiters with no escaping. Ordinary quotes, or none, are healed. */
export function gemmaSyntax(delimiter: string): LiteralSyntax {
  return {
    brackets: { '{': '}', '[': ']' },
    trailingComma: true,
    *readKey(cursor: Cursor): Reading<string | undefined> {
      if (yield* cursor.eat(delimiter)) return yield* cursor.takeThrough(delimiter);
      if (yield* cursor.sees(QUOTES)) return yield* PYTHON_SYNTAX.readKey(cursor);
      return (yield* cursor.takeWhile(/[^:,{}<\n]/, 256)).trim() || undefined;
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
