import type { Cursor, Reading } from '../text/cursor.ts';
import { JSON_SYNTAX, readJsonArguments } from '../values/json-syntax.ts';
import { PYTHON_SYNTAX } from '../values/python-syntax.ts';
import { parseLiteral } from '../values/read-literal.ts';
import type { SchemaView } from '../values/schema-view.ts';
import { typedBySchema } from '../values/typed-by-schema.ts';
import type { Members, Value } from '../values/value.ts';
import type { CallReader } from './framing.ts';

export interface ParameterHead {
  key: string;
  /** Where the tag says so itself. Otherwise the tool's schema decides. */
  isString?: boolean;
}

interface Tags {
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
  /** A value may be wrapped in a CDATA section, in which no tag counts. */
  cdata?: boolean;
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
    const text = yield* tags.cdata && (yield* cursor.eatSpaced('<![CDATA['))
      ? readCdata(cursor, tags)
      : readTaggedValue(cursor, { tags, followers, isAwaited, tagsStartLines });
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

/** The template does not escape `]]>`, so that ends the section only before the value's closing tag. */
function* readCdata(cursor: Cursor, { parameterClose }: Tags): Reading<string | undefined> {
  const start = cursor.position;
  for (; yield* cursor.skipTo(']'); cursor.position++) {
    const end = cursor.position;
    if ((yield* cursor.eat(']]>')) && (yield* cursor.eatSpaced(parameterClose)))
      return cursor.since(start, end);
    cursor.rewind(end);
  }
  return undefined;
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

interface Surroundings {
  tags: Tags;
  /** What may come after the call. Empty when it stands alone in prose. */
  followers: readonly string[];
  /** The tool declares this key, and the call has not given it yet. */
  isAwaited(key: string): boolean;
  /** The call is laid out with a line for each tag. */
  tagsStartLines: boolean;
}

/**
 * Reads a value and its closing tag. Nothing is escaped, so a closing tag counts only if it pairs with no
 * tag inside the value and the call goes on properly after it. If none does, the first likely end is used.
 */
function* readTaggedValue(cursor: Cursor, around: Surroundings): Reading<string | undefined> {
  const { parameterOpen, parameterClose } = around.tags;
  const start = cursor.position;
  const ends = around.tags.callClose ? [around.tags.callClose] : around.followers;
  const tagStarts = cursor.startsOf([parameterOpen, parameterClose, ...ends]);
  // Not sound if stray text follows a proper closing tag, since both would end up in the value.
  let likely: { end: number; resume: number; isSound: boolean } | undefined;
  let depth = 0;
  let wasClosed = false;
  while (yield* cursor.skipTo(tagStarts)) {
    const end = cursor.position;
    const startsLine = end > start && cursor.since(end - 1, end) === '\n';
    if (yield* cursor.eat(parameterClose)) {
      // On a line of its own and paired with nothing, the tag is no data even if it is then repeated.
      const mayRepeat = depth === 0 && startsLine && around.tags.padded === true;
      wasClosed ||= mayRepeat;
      const goesOn = yield* cursor.lookAhead(callGoesOn(cursor, around, mayRepeat));
      if (goesOn && depth === 0) return cursor.since(start, end);
      if (goesOn || (yield* cursor.lookAhead(cursor.eatSpaced(...ends))))
        likely ??= { end, resume: cursor.position, isSound: true };
      depth = Math.max(0, depth - 1);
    } else if (yield* cursor.eat(parameterOpen)) {
      const head = yield* cursor.attempt(around.tags.readParameter(cursor));
      if (!head) continue;
      if (depth++ === 0 && (startsLine || around.tags.reserved) && around.isAwaited(head.key))
        likely ??= { end, resume: end, isSound: !wasClosed };
    } else {
      const ended =
        !likely && (yield* cursor.sees(ends)) && (yield* cursor.lookAhead(callEnds(cursor, around)));
      if (ended) likely = { end, resume: end, isSound: !wasClosed };
      cursor.position++;
    }
  }
  if (!likely?.isSound) return undefined;
  cursor.rewind(likely.resume);
  const text = cursor.since(start, likely.end);
  // With no closing tag between them, the value has run into the line break before the next tag.
  const endsInLayout = likely.resume === likely.end && around.tagsStartLines && !around.tags.padded;
  return endsInLayout ? text.replace(/\r?\n[ \t]*$/, '') : text;
}

function* callGoesOn(cursor: Cursor, around: Surroundings, mayRepeat: boolean): Reading<boolean> {
  if (mayRepeat) yield* cursor.eatSpaced(around.tags.parameterClose);
  const start = cursor.position;
  if ((yield* cursor.eatSpaced(around.tags.parameterOpen)) && (yield* around.tags.readParameter(cursor)))
    return true;
  cursor.rewind(start);
  return yield* callEnds(cursor, around);
}

function* callEnds(cursor: Cursor, { tags, followers }: Surroundings): Reading<boolean> {
  if (tags.callClose && (yield* cursor.eatSpaced(tags.callClose))) {
    if (followers.length === 0 || !(yield* cursor.skipSpace())) return true;
  }
  return (yield* cursor.eatSpaced(...followers)) || (yield* cursor.stopsHere());
}
