import type { Cursor, Reading } from '../text/cursor.ts';
import { gemmaSyntax } from '../values/gemma-syntax.ts';
import { JSON_ARGUMENT_SYNTAX } from '../values/json-syntax.ts';
import { readKeywordArguments, readLiteral } from '../values/read-literal.ts';
import { type CallReader, readName, type WrittenCall } from './framing.ts';

/** `call:NAME{key:value}`, with strings between two `delimiter`s. */
export function gemmaCall(delimiter: string): CallReader {
  return function* (cursor, tools) {
    const start = cursor.position;
    yield* cursor.eat('call:');
    yield* cursor.skipSpace();
    const name = yield* readName(cursor);
    if (!name) return undefined;
    const schema = tools.schemaOf(name);
    const syntax = gemmaSyntax(delimiter, (key) => schema.declaresAtAnyDepth(key));
    const read = (yield* cursor.skipSpace()) === '{' ? readLiteral : readKeywordArguments;
    const value = yield* read(cursor, syntax);
    return value === undefined ? undefined : [{ name, arguments: value, source: cursor.since(start) }];
  };
}

/** `NAME[CALL_ID]ID[ARGS]{…}`, in which both markers are optional. */
export function* mistralCall(cursor: Cursor): Reading<WrittenCall[] | undefined> {
  const start = cursor.position;
  const name = yield* readName(cursor);
  if (!name) return undefined;
  const id = (yield* cursor.eatSpaced('[CALL_ID]')) ? yield* readName(cursor) : '';
  yield* cursor.eatSpaced('[ARGS]');
  if ((yield* cursor.skipSpace()) !== '{') return undefined;
  const value = yield* readLiteral(cursor, JSON_ARGUMENT_SYNTAX);
  return value === undefined
    ? undefined
    : [{ name, arguments: value, source: cursor.since(start), ...(id && { id }) }];
}
