import { parseJson } from '../../../support/json.ts';
import type { Cursor, Reading } from '../text/cursor.ts';
import { type LiteralSyntax, readLiteral } from './read-literal.ts';
import { numeral, sameValue, type Value } from './value.ts';

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
const PADDED_NUMBER = /^-?\d+(\.\d+)?([eE][+-]?\d+)?$/;
const WORDS = new Map<string, Value>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

export const JSON_SYNTAX: LiteralSyntax = jsonSyntax(NUMBER);
/** For text that can only be meant as JSON, where a number may have zeros in front. */
export const JSON_ARGUMENT_SYNTAX: LiteralSyntax = jsonSyntax(PADDED_NUMBER);

function jsonSyntax(number: RegExp): LiteralSyntax {
  return {
    brackets: { '{': '}', '[': ']' },
    trailingComma: false,
    readKey: readJsonString,
    *readScalar(cursor: Cursor): Reading<Value | undefined> {
      if ((yield* cursor.peek()) === '"') return yield* readJsonString(cursor);
      const word = yield* cursor.takeWhile(/[\w.+-]/);
      return number.test(word) ? numeral(word) : WORDS.get(word);
    },
  };
}

/** Also takes the unescaped line breaks and tabs that models leave in long strings. */
export function* readJsonString(cursor: Cursor): Reading<string | undefined> {
  const start = cursor.position;
  if (!(yield* cursor.eat('"'))) return undefined;
  while ((yield* cursor.skipTo('"\\')) === '\\') {
    cursor.position++;
    if (yield* cursor.peek()) cursor.position++;
  }
  if (!(yield* cursor.eat('"'))) return undefined;
  const escaped = cursor
    .since(start)
    .replace(/\\.|[\n\r\t]/gs, (match) => (match.length === 1 ? JSON.stringify(match).slice(1, -1) : match));
  return parseJson(escaped) as string | undefined;
}

/** One JSON value. An object that is written again, or beside an empty one, counts once. */
export function* readJsonArguments(cursor: Cursor): Reading<Value | undefined> {
  let value = yield* readLiteral(cursor, JSON_ARGUMENT_SYNTAX);
  while (value instanceof Map && (yield* cursor.lookAhead(cursor.skipSpace())) === '{') {
    const again = yield* readLiteral(cursor, JSON_ARGUMENT_SYNTAX);
    if (!(again instanceof Map)) return undefined;
    if (value.size === 0) value = again;
    else if (again.size > 0 && !sameValue(value, again)) return undefined;
  }
  return value;
}
