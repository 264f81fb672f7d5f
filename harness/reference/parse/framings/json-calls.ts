import type { Toolbox } from '../healing/toolbox.ts';
import type { Cursor, Reading } from '../text/cursor.ts';
import { JSON_SYNTAX, readJsonArguments, readJsonString } from '../values/json-syntax.ts';
import { readLiteral } from '../values/read-literal.ts';
import type { Members } from '../values/value.ts';
import type { Framing, WrittenCall } from './framing.ts';

const NAME_KEYS = ['name', 'tool_name'];
const ARGUMENT_KEYS = ['arguments', 'parameters', 'args'];
const KNOWN_KEYS = [...NAME_KEYS, ...ARGUMENT_KEYS, 'id', 'tool_call_id', 'type', 'function'];

/** An object that names a tool and gives its arguments, or a list of such objects. */
export function* jsonCalls(
  cursor: Cursor,
  tools: Toolbox,
  followers: readonly string[],
): Reading<WrittenCall[] | undefined> {
  return yield* readOneOrList(cursor, () => readCall(cursor, tools, followers));
}

/** `{"NAME": ARGUMENTS}`, or a list of such objects. */
export function* keyedJsonCalls(cursor: Cursor): Reading<WrittenCall[] | undefined> {
  return yield* readOneOrList(cursor, function* () {
    if ((yield* cursor.skipSpace()) !== '{') return undefined;
    const start = cursor.position++;
    yield* cursor.skipSpace();
    const name = yield* readJsonString(cursor);
    if (!name || !(yield* cursor.eatSpaced(':'))) return undefined;
    const value = yield* readJsonArguments(cursor);
    const isWhole = value instanceof Map && (yield* cursor.eatSpaced('}'));
    return isWhole ? { name, arguments: value, source: cursor.since(start) } : undefined;
  });
}

function* readOneOrList(
  cursor: Cursor,
  readOne: () => Reading<WrittenCall | undefined>,
): Reading<WrittenCall[] | undefined> {
  const fenced = yield* cursor.eatAny(['```json', '```']);
  const list = yield* cursor.eatSpaced('[');
  const calls: WrittenCall[] = [];
  do {
    const call = yield* readOne();
    if (!call) return undefined;
    calls.push(call);
  } while (list && ((yield* cursor.eatSpaced(',')) || (yield* cursor.skipSpace()) === '{'));
  if (list && !(yield* cursor.eatSpaced(']'))) return undefined;
  return !fenced || (yield* cursor.eatSpaced('```')) ? calls : undefined;
}

/** A call object with no marker before it. With `close`, only one that this marker follows. */
export function unmarkedJson(close?: string): Framing {
  return {
    openers: ['{'],
    callOpen: '{',
    unmarked: true,
    strays: [close ?? ';'],
    *read(cursor: Cursor, tools: Toolbox): Reading<WrittenCall[] | undefined> {
      const call = yield* readCall(cursor, tools, [], false);
      return call && (!close || (yield* cursor.eatSpaced(close))) ? [call] : undefined;
    },
  };
}

/** As `jsonCalls`, where no marker vouches for them. */
export function* bareJsonCalls(cursor: Cursor, tools: Toolbox): Reading<WrittenCall[] | undefined> {
  const start = cursor.position;
  yield* cursor.eat('[');
  if (!(yield* readCall(cursor, tools, [], false))) return undefined;
  cursor.rewind(start);
  return yield* jsonCalls(cursor, tools, []);
}

/** Unless `marked`, gives up at the first sign of ordinary JSON, so that an answer is not held back. */
function* readCall(
  cursor: Cursor,
  tools: Toolbox,
  followers: readonly string[],
  marked = true,
): Reading<WrittenCall | undefined> {
  if ((yield* cursor.skipSpace()) !== '{') return undefined;
  const start = cursor.position++;
  const members: Members = new Map();
  do {
    yield* cursor.skipSpace();
    if (!marked && !(yield* cursor.sees(KNOWN_KEYS.map((key) => `"${key}"`)))) return undefined;
    const key = yield* readJsonString(cursor);
    if (key === undefined || !(yield* cursor.eatSpaced(':'))) return undefined;
    const value = yield* ARGUMENT_KEYS.includes(key)
      ? readJsonArguments(cursor)
      : readLiteral(cursor, JSON_SYNTAX);
    if (value === undefined) return undefined;
    if (!marked && NAME_KEYS.includes(key) && !(typeof value === 'string' && tools.find(value)))
      return undefined;
    members.set(key, value);
  } while (yield* cursor.eatSpaced(','));
  // Models lose count of the braces, but a marker after whole arguments shows where the call ends.
  const closed =
    (yield* cursor.eatSpaced('}')) ||
    (ARGUMENT_KEYS.some((key) => members.has(key)) &&
      (yield* cursor.lookAhead(cursor.eatSpaced(...followers))));
  return closed ? toCall(members, cursor.since(start), tools, marked) : undefined;
}

function toCall(outer: Members, source: string, tools: Toolbox, marked: boolean): WrittenCall | undefined {
  const nested = outer.get('function');
  const members = nested instanceof Map ? nested : outer;
  const name = NAME_KEYS.map((key) => members.get(key)).find((value) => typeof value === 'string');
  const key = ARGUMENT_KEYS.find((candidate) => members.has(candidate));
  // Without an arguments key, any other member may be an argument that would be lost.
  const complete =
    key !== undefined || (marked && [...members.keys()].every((one) => KNOWN_KEYS.includes(one)));
  if (name === undefined || !complete) return undefined;
  const given = members.get(key ?? '') ?? new Map();
  // A brace that closes too early leaves the last arguments beside the others.
  for (const [other, value] of members) {
    const isStray = !KNOWN_KEYS.includes(other) && tools.schemaOf(name).declares(other);
    if (isStray && given instanceof Map && !given.has(other)) given.set(other, value);
  }
  const id = outer.get('id');
  return {
    name,
    arguments: given,
    source,
    ...(typeof id === 'string' && { id }),
  };
}
