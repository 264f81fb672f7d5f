import type { Cursor, Reading } from '../text/cursor.ts';
import { JSON_SYNTAX } from '../values/json-syntax.ts';
import { PYTHON_SYNTAX } from '../values/python-syntax.ts';
import { parseLiteral } from '../values/read-literal.ts';
import type { SchemaView } from '../values/schema-view.ts';
import { typedBySchema } from '../values/typed-by-schema.ts';
import type { Members, Value } from '../values/value.ts';
import type { CallReader } from './framing.ts';
import { readTaggedValue } from './read-tagged-value.ts';

export interface ParameterHead {
  key: string;
  /** Where the tag says so itself. Otherwise the tool's schema decides. */
  isString?: boolean;
}

export interface Tags {
  /** Reads the call's opening tag. */
  readName(cursor: Cursor): Reading<string | undefined>;
  /** Absent where the enclosing block's closing tag ends the call. */
  callClose?: string;
  parameterOpen: string;
  /** Reads the rest of the tag that `parameterOpen` starts. */
  readParameter(cursor: Cursor): Reading<ParameterHead | undefined>;
  parameterClose: string;
  /** One newline on each side of a value is layout. */
  padded?: boolean;
}

/** A call with one tag for each argument, whose text is not escaped. */
export function taggedCall(tags: Tags): CallReader {
  return function* (cursor, tools, followers) {
    const start = cursor.position;
    const name = yield* tags.readName(cursor);
    if (!name) return undefined;
    const schema = tools.schemaOf(name);
    const members: Members = new Map();
    while (yield* cursor.eatSpaced(tags.parameterOpen)) {
      const head = yield* tags.readParameter(cursor);
      if (!head) return undefined;
      const isAwaited = (key: string): boolean =>
        key !== head.key && !members.has(key) && schema.declares(key);
      const text = yield* readTaggedValue(cursor, { tags, followers, isAwaited });
      if (text === undefined) return undefined;
      members.set(head.key, typed(tags.padded ? unpadded(text) : text, head, schema));
      yield* cursor.eatSpaced(tags.parameterClose);
    }
    const ended =
      (tags.callClose !== undefined && (yield* cursor.eatSpaced(tags.callClose))) ||
      (yield* cursor.lookAhead(cursor.eatSpaced(...followers))) ||
      (members.size > 0 && (yield* cursor.stopsHere()));
    return ended ? [{ name, arguments: members, source: cursor.since(start) }] : undefined;
  };
}

function unpadded(text: string): string {
  const newline = text.startsWith('\r\n') ? '\r\n' : '\n';
  const rest = text.startsWith(newline) ? text.slice(newline.length) : text;
  return rest.endsWith(newline) ? rest.slice(0, -newline.length) : rest;
}

function typed(text: string, { key, isString }: ParameterHead, schema: SchemaView): Value {
  if (isString === undefined) return typedBySchema(text, schema.property(key));
  if (isString) return text;
  const json = parseLiteral(text, JSON_SYNTAX);
  const value = json === undefined ? parseLiteral(text, PYTHON_SYNTAX) : json;
  return value === undefined ? text : value;
}
