import type { Cursor, Reading } from '../text/cursor.ts';
import type { LiteralSyntax } from './read-literal.ts';
import { numeral, toJson, type Value } from './value.ts';

const WORDS = new Map<string, Value>([
  ['True', true],
  ['False', false],
  ['None', null],
  ['true', true],
  ['false', false],
  ['null', null],
]);
const ESCAPES: Record<string, string> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  v: '\v',
  a: '\x07',
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
};
const ESCAPE = /\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([0-7]{1,3})|(.))/gs;
const STRING_PREFIX = /^(u|[bf]?r?|r[bf])$/i;
const LETTER = /\p{L}/u;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?([eE][+-]?\d+)?$/;

/** Python literals, among which models mix JSON's spellings. */
export const PYTHON_SYNTAX: LiteralSyntax = {
  brackets: { '{': '}', '[': ']', '(': ')' },
  trailingComma: true,
  sets: true,
  readScalar,
  *readKey(cursor: Cursor): Reading<string | undefined> {
    const key = yield* readScalar(cursor);
    return key === undefined || typeof key === 'string' ? key : toJson(key);
  },
};

/** A number, boolean or null in either language's spelling. */
export function wordValue(word: string): Value | undefined {
  const number = word.replace(/(?<=\d)_(?=\d)/g, '');
  if (/^0(x[\da-f]{1,64}|o[0-7]{1,64}|b[01]{1,64})$/i.test(number)) return { digits: String(BigInt(number)) };
  const [, sign, whole, fraction, exponent] = DECIMAL.exec(number) ?? [];
  if (whole === undefined) return WORDS.get(word);
  const digits = `${sign === '-' ? '-' : ''}${whole || '0'}${fraction ? `.${fraction}` : ''}${exponent ?? ''}`;
  return numeral(digits, word);
}

function* readScalar(cursor: Cursor): Reading<Value | undefined> {
  const word = yield* cursor.takeWhile(/[\w.+-]/);
  if (!STRING_PREFIX.test(word)) return wordValue(word);
  const quote = yield* cursor.eatAny(['"""', "'''", '"', "'"]);
  if (!quote) return undefined;
  const start = cursor.position;
  while (yield* cursor.skipTo(`\\${quote}`)) {
    if (yield* cursor.eat(quote)) {
      const end = cursor.position - quote.length;
      // No string can end before a letter, so between two letters this is an apostrophe.
      if (
        quote === "'" &&
        end > start &&
        LETTER.test(cursor.since(end - 1, end)) &&
        LETTER.test(yield* cursor.peek())
      )
        continue;
      return stringValue(word, cursor.since(start, end));
    }
    yield* cursor.eat('\\');
    if (yield* cursor.peek()) cursor.position++;
  }
  return undefined;
}

/** Undefined for an f-string with a field, whose value only running it could give. */
function stringValue(prefix: string, body: string): string | undefined {
  const isFormatted = /f/i.test(prefix);
  if (isFormatted && /[{}]/.test(body.replace(/\{\{|\}\}/g, ''))) return undefined;
  const text = isFormatted ? body.replace(/([{}])\1/g, '$1') : body;
  return /r/i.test(prefix) ? text : text.replace(ESCAPE, unescaped);
}

function unescaped(match: string, hex?: string, octal?: string, letter = ''): string {
  if (hex) return String.fromCodePoint(Number.parseInt(hex.slice(1), 16));
  return octal ? String.fromCharCode(Number.parseInt(octal, 8)) : (ESCAPES[letter] ?? match);
}
