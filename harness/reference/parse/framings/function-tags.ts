import type { Cursor, Reading } from '../text/cursor.ts';
import { readJsonArguments } from '../values/read-json-arguments.ts';
import { readAttributeHead } from './attribute-tags.ts';
import { type CallReader, firstOf, readName, type WrittenCall } from './framing.ts';
import { type ParameterHead, taggedCall } from './tagged-call.ts';

export const FUNCTION_OPEN = '<function=';

/** `<function=NAME><parameter=KEY>VALUE</parameter></function>` */
export function functionTags(layout: 'padded' | 'verbatim'): CallReader {
  const shared = { readName: readFunctionName, callClose: '</function>', padded: layout === 'padded' };
  const usual = taggedCall({
    ...shared,
    parameterOpen: '<parameter=',
    *readParameter(cursor: Cursor): Reading<ParameterHead | undefined> {
      const key = (yield* cursor.takeWhile(/[^<>\n]/, 256)).trim().replace(/^"(.*)"$/, '$1');
      return key && (yield* cursor.eat('>')) ? { key } : undefined;
    },
    parameterClose: '</parameter>',
  });
  // Models borrow other families' spelling of the parameter tag.
  const borrowed = ['parameter', 'param'].map((tag) =>
    taggedCall({
      ...shared,
      parameterOpen: `<${tag} `,
      readParameter: (cursor) => readAttributeHead(cursor, '>'),
      parameterClose: `</${tag}>`,
    }),
  );
  return firstOf(usual, ...borrowed, nameAsElement);
}

/** `<function>NAME</function>{…}` */
function* nameAsElement(cursor: Cursor): Reading<WrittenCall[] | undefined> {
  const start = cursor.position;
  const name = (yield* cursor.eat('<function>')) ? yield* readName(cursor) : '';
  const value = name && (yield* cursor.eat('</function>')) ? yield* readJsonArguments(cursor) : undefined;
  return value instanceof Map ? [{ name, arguments: value, source: cursor.since(start) }] : undefined;
}

export function* readFunctionName(cursor: Cursor): Reading<string | undefined> {
  if (!(yield* cursor.eat(FUNCTION_OPEN))) return undefined;
  yield* cursor.skipSpace();
  const quoted = yield* cursor.eat('"');
  const name = yield* readName(cursor);
  return name && (yield* cursor.eatSpaced(quoted ? '">' : '>')) ? name : undefined;
}
