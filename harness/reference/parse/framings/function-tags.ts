import type { Cursor, Reading } from '../text/cursor.ts';
import { type CallReader, readName } from './framing.ts';
import { type ParameterHead, taggedCall } from './tagged-call.ts';

export const FUNCTION_OPEN = '<function=';

/** `<function=NAME><parameter=KEY>VALUE</parameter></function>` */
export function functionTags(layout: 'padded' | 'verbatim'): CallReader {
  return taggedCall({
    readName: readFunctionName,
    callClose: '</function>',
    parameterOpen: '<parameter=',
    *readParameter(cursor: Cursor): Reading<ParameterHead | undefined> {
      const key = (yield* cursor.takeWhile(/[^<>\n]/, 256)).trim().replace(/^"(.*)"$/, '$1');
      return key && (yield* cursor.eat('>')) ? { key } : undefined;
    },
    parameterClose: '</parameter>',
    padded: layout === 'padded',
  });
}

export function* readFunctionName(cursor: Cursor): Reading<string | undefined> {
  if (!(yield* cursor.eat(FUNCTION_OPEN))) return undefined;
  yield* cursor.skipSpace();
  const quoted = yield* cursor.eat('"');
  const name = yield* readName(cursor);
  return name && (yield* cursor.eatSpaced(quoted ? '">' : '>')) ? name : undefined;
}
