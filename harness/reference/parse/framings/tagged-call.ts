import type { Cursor, Reading } from '../text/cursor.ts';
import { JSON_SYNTAX } from '../values/json-syntax.ts';
import { PYTHON_SYNTAX } from '../values/python-syntax.ts';
import { readJsonArguments } from '../values/read-json-arguments.ts';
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
  /** The tags are built on special tokens, so one inside a value is unlikely to be data. */
  reserved?: boolean;
  /** A JSON object may stand in place of the parameter tags. */
  jsonBody?: boolean;
}

/** A call with one tag for each argument, whose text is not escaped. */
export function taggedCall(tags: Tags): CallReader {
  return function* (cursor, tools, followers) {
    const start = cursor.position;
    const name = yield* tags.readName(cursor);
    if (!name) return undefined;
    yield* cursor.eatSpaced(tags.parameterClose);
    const hasJson = tags.jsonBody && (yield* cursor.lookAhead(cursor.eatSpaced('{')));
    const members = yield* hasJson
      ? readJsonArguments(cursor)
      : readParameters(cursor, tags, followers, tools.schemaOf(name));
    if (!(members instanceof Map)) return undefined;
    const ended =
      (tags.callClose !== undefined && (yield* cursor.eatSpaced(tags.callClose))) ||
      (yield* cursor.lookAhead(cursor.eatSpaced(...followers))) ||
      (members.size > 0 && (yield* cursor.stopsHere()));
    return ended ? [{ name, arguments: members, source: cursor.since(start) }] : undefined;
  };
}

function* readParameters(
  cursor: Cursor,
  tags: Tags,
  followers: readonly string[],
  schema: SchemaView,
): Reading<Members | undefined> {
  const heads: ParameterHead[] = [];
  const texts = new Map<string, string>();
  const tagsStartLines = yield* cursor.sees(['\n', '\r\n']);
  for (;;) {
    const head = yield* cursor.attempt(readHead(cursor, tags));
    if (!head) break;
    texts.set(head.key, '');
    const isAwaited = (key: string): boolean => !texts.has(key) && schema.declares(key);
    const text = yield* readTaggedValue(cursor, { tags, followers, isAwaited, tagsStartLines });
    if (text === undefined) return undefined;
    heads.push(head);
    texts.set(head.key, tags.padded ? unpadded(text) : text);
    yield* cursor.eatSpaced(tags.parameterClose);
  }
  // Typed last, because a later argument may choose the branch of the schema.
  const branch = schema.given(texts);
  return new Map(heads.map((head) => [head.key, typed(texts.get(head.key) ?? '', head, branch)]));
}

function* readHead(cursor: Cursor, tags: Tags): Reading<ParameterHead | undefined> {
  return (yield* cursor.eatSpaced(tags.parameterOpen)) ? yield* tags.readParameter(cursor) : undefined;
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
