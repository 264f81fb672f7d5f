import type { Toolbox } from '../healing/toolbox.ts';
import type { Cursor, Reading } from '../text/cursor.ts';
import { PYTHON_SYNTAX } from '../values/python-syntax.ts';
import { readKeywordArguments } from '../values/read-literal.ts';
import { type Framing, readName, type WrittenCall } from './framing.ts';

/** `NAME(key=value)`, or a list of such calls. Arguments without a key are not read. */
export function* pythonCalls(cursor: Cursor): Reading<WrittenCall[] | undefined> {
  const list = yield* cursor.eat('[');
  const calls: WrittenCall[] = [];
  do {
    if ((yield* cursor.skipSpace()) === ']' && calls.length > 0) break;
    const call = yield* readCall(cursor);
    if (!call) return undefined;
    calls.push(call);
  } while (list && (yield* cursor.eatSpaced(',')));
  return !list || (yield* cursor.eatSpaced(']')) ? calls : undefined;
}

/** Llama's `NAME.call(key=value)`. */
export function* builtInCall(cursor: Cursor): Reading<WrittenCall[] | undefined> {
  return (yield* pythonCalls(cursor))?.map((call) => ({ ...call, name: call.name.replace(/\.call$/, '') }));
}

export const UNMARKED_PYTHON_LIST: Framing = {
  openers: ['['],
  callOpen: '[',
  strays: ['<|python_end|>'],
  unmarked: true,
  *read(cursor: Cursor, tools: Toolbox): Reading<WrittenCall[] | undefined> {
    const calls = yield* pythonCalls(cursor);
    return calls?.some(({ name }) => tools.find(name)) ? calls : undefined;
  },
};

function* readCall(cursor: Cursor): Reading<WrittenCall | undefined> {
  const start = cursor.position;
  const name = yield* readName(cursor);
  const members = name ? yield* readKeywordArguments(cursor, PYTHON_SYNTAX) : undefined;
  return members && { name, arguments: members, source: cursor.since(start) };
}
