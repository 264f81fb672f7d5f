import type { Cursor, Reading } from '../text/cursor.ts';
import { readJsonArguments } from '../values/json-syntax.ts';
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

export interface AttributeTags {
  callOpen: string;
  callClose: string;
  parameterOpen: string;
  parameterClose: string;
  /** What ends an opening tag. */
  tagEnd: string;
  reserved?: boolean;
  cdata?: boolean;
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

/** `NAME<arg_key>KEY</arg_key><arg_value>VALUE</arg_value>`. `spell` gives a family's own name for each tag. */
export function keyValueTags(spell: (tag: string) => string): CallReader {
  const [key, type, value] = ['arg_key', 'arg_type', 'arg_value'].map(spell);

  /** The value's tag is there after all, so what precedes it is no value. */
  function* opensAfterText(cursor: Cursor): Reading<boolean> {
    yield* cursor.takeWhile(/[^<]/, 256);
    return yield* cursor.eat(`<${value}>`);
  }

  return taggedCall({
    *readName(cursor: Cursor): Reading<string> {
      const name = yield* readName(cursor);
      // Hunyuan 3 ends the name with a tag.
      yield* cursor.eatSpaced(`<${spell('tool_sep')}>`);
      return name;
    },
    parameterOpen: `<${key}>`,
    *readParameter(cursor: Cursor): Reading<ParameterHead | undefined> {
      const name = (yield* cursor.takeWhile(/[^<]/, 256)).trim();
      // Models leave out the key's closing tag or the value's opening one, or write the first twice.
      const closed = yield* cursor.eat(`</${key}>`);
      yield* cursor.eatSpaced(`</${key}>`);
      // K2 Horizon may state a type.
      const stated = (yield* cursor.eatSpaced(`<${type}>`)) ? yield* cursor.takeWhile(/[^<]/, 256) : '';
      if (stated) yield* cursor.eat(`</${type}>`);
      const opened = yield* cursor.eatSpaced(`<${value}>`);
      const opensLate = !opened && (yield* cursor.lookAhead(opensAfterText(cursor)));
      if (!name || !(closed || opened) || opensLate) return undefined;
      return stated === 'string' ? { key: name, isString: true } : { key: name };
    },
    parameterClose: `</${value}>`,
    reserved: true,
  });
}
