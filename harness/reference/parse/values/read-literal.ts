import { type Cursor, type Reading, readWhole } from '../text/cursor.ts';
import type { Members, Value } from './value.ts';

/** What tells JSON, Python and Gemma literals apart. They all nest in the same way. */
export interface LiteralSyntax {
  readScalar(cursor: Cursor): Reading<Value | undefined>;
  readKey(cursor: Cursor): Reading<string | undefined>;
  /** Opening and closing brackets. Braces hold members, the others items. */
  brackets: Readonly<Record<string, string>>;
  trailingComma: boolean;
  /** Braces around values without keys are a list. */
  sets?: boolean;
}

interface Container {
  value: Value[] | Members;
  close: string;
  key: string;
}

// Writing a value back recurses.
const MAX_DEPTH = 1024;

/** Keeps its own stack, because resuming nested generators costs their depth for every chunk. */
export function* readLiteral(cursor: Cursor, syntax: LiteralSyntax): Reading<Value | undefined> {
  const open: Container[] = [];
  let mayClose = false;
  while (open.length <= MAX_DEPTH) {
    const parent = open.at(-1);
    let value: Value | undefined;
    let next = yield* cursor.skipSpace();
    if (mayClose && next === parent?.close) {
      cursor.position++;
      value = open.pop()?.value;
    } else {
      if (parent?.value instanceof Map) {
        const key = yield* syntax.readKey(cursor);
        if (key === undefined || !(yield* cursor.eatSpaced(':'))) return undefined;
        parent.key = key;
        next = yield* cursor.skipSpace();
      }
      const close = syntax.brackets[next];
      if (close) {
        cursor.position++;
        const hasKeys =
          next === '{' && !(syntax.sets && (yield* cursor.lookAhead(startsSet(cursor, syntax))));
        open.push({ value: hasKeys ? new Map() : [], close, key: '' });
        mayClose = true;
        continue;
      }
      value = yield* syntax.readScalar(cursor);
    }
    const owner = open.at(-1);
    if (value === undefined || !owner) return value;
    if (owner.value instanceof Map) owner.value.set(owner.key, value);
    else owner.value.push(value);

    next = yield* cursor.skipSpace();
    if (next === ',') cursor.position++;
    else if (next !== owner.close) return undefined;
    mayClose = next !== ',' || syntax.trailingComma;
  }
  return undefined;
}

function* startsSet(cursor: Cursor, syntax: LiteralSyntax): Reading<boolean> {
  yield* cursor.skipSpace();
  return (yield* syntax.readScalar(cursor)) !== undefined && (yield* cursor.eatSpaced(',', '}'));
}

export function parseLiteral(text: string, syntax: LiteralSyntax): Value | undefined {
  return readWhole(text, (cursor) => readLiteral(cursor, syntax));
}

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
