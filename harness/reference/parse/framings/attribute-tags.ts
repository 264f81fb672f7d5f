import type { Cursor, Reading } from '../text/cursor.ts';
import type { CallReader } from './framing.ts';
import { type ParameterHead, taggedCall } from './tagged-call.ts';

export interface AttributeTags {
  callOpen: string;
  callClose: string;
  parameterOpen: string;
  parameterClose: string;
  /** What ends an opening tag. */
  tagEnd: string;
  reserved?: boolean;
}

/** Tags that give the tool's name, a key and perhaps its type as attributes: `<invoke name="…">`. */
export function attributeTags(tags: AttributeTags): CallReader {
  return taggedCall({
    ...tags,
    jsonBody: true,
    *readName(cursor: Cursor): Reading<string | undefined> {
      if (!(yield* cursor.eat(tags.callOpen))) return undefined;
      const attributes = yield* readAttributes(cursor, tags.tagEnd);
      return attributes?.get('name') ?? attributes?.get('tool');
    },
    readParameter: (cursor) => readAttributeHead(cursor, tags.tagEnd),
  });
}

/** `<invoke>` and `<parameter>`, with `prefix` before each tag's name. */
export function invokeTags(prefix: string): AttributeTags {
  return {
    callOpen: `<${prefix}invoke `,
    callClose: `</${prefix}invoke>`,
    parameterOpen: `<${prefix}parameter `,
    parameterClose: `</${prefix}parameter>`,
    tagEnd: '>',
  };
}

export function* readAttributes(cursor: Cursor, tagEnd: string): Reading<Map<string, string> | undefined> {
  const attributes = new Map<string, string>();
  while (!(yield* cursor.eatSpaced(tagEnd, `/${tagEnd}`))) {
    yield* cursor.skipSpace();
    const name = yield* cursor.takeWhile(/\w/, 32);
    if (!name || !(yield* cursor.eat('='))) return undefined;
    const quote = yield* cursor.eatAny(['"', "'"]);
    const allowed = quote === '"' ? /[^"\n]/ : quote ? /[^'\n]/ : /[^\s<>]/;
    const value = yield* cursor.takeWhile(allowed, 256);
    attributes.set(name, value.replaceAll('&quot;', '"').replaceAll('&amp;', '&'));
    if (quote && !(yield* cursor.eat(quote))) return undefined;
  }
  return attributes;
}

export function* readAttributeHead(cursor: Cursor, tagEnd: string): Reading<ParameterHead | undefined> {
  const attributes = yield* readAttributes(cursor, tagEnd);
  const key = attributes?.get('name') ?? attributes?.get('key');
  if (key === undefined) return undefined;
  const stated = attributes?.get('string') ?? attributes?.get('type');
  return stated === undefined ? { key } : { key, isString: stated === 'true' || stated === 'string' };
}
