import type { Cursor, Reading } from '../text/cursor.ts';
import { type CallReader, readName } from './framing.ts';
import { type ParameterHead, taggedCall } from './tagged-call.ts';

/** `NAME<arg_key>KEY</arg_key><arg_value>VALUE</arg_value>` */
export const KEY_VALUE_TAGS: CallReader = taggedCall({
  readName,
  parameterOpen: '<arg_key>',
  *readParameter(cursor: Cursor): Reading<ParameterHead | undefined> {
    const key = (yield* cursor.takeWhile(/[^<]/, 256)).trim();
    // Models leave out one of these two tags, or write the first twice.
    const closed = yield* cursor.eat('</arg_key>');
    yield* cursor.eatSpaced('</arg_key>');
    const opened = yield* cursor.eatSpaced('<arg_value>');
    const opensLate = !opened && (yield* cursor.lookAhead(opensAfterText(cursor)));
    return key && (closed || opened) && !opensLate ? { key } : undefined;
  },
  parameterClose: '</arg_value>',
  reserved: true,
});

/** The value's tag is there after all, so what precedes it is no value. */
function* opensAfterText(cursor: Cursor): Reading<boolean> {
  yield* cursor.takeWhile(/[^<]/, 256);
  return yield* cursor.eat('<arg_value>');
}
