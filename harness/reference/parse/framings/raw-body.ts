import type { Toolbox } from '../healing/toolbox.ts';
import type { Cursor, Reading } from '../text/cursor.ts';
import type { Framing, WrittenCall } from './framing.ts';
import { readFunctionName } from './tag-styles.ts';

const OPEN = '<tool_call>';
const CLOSE = '</tool_call>';
const OUTER_CLOSERS = [CLOSE, '</function_calls>', '</function_name>'];
const WRAPPER = /^(?:<parameter=|<(?:const|let|var) [\w$]+ ?=?>|<(?=(?:const|let|var) ))/;

/** MiMo's block for a freeform tool: a function tag around raw text, closed in many ways. */
export const RAW_BODY: Framing = {
  openers: [OPEN],
  *read(cursor: Cursor, tools: Toolbox): Reading<WrittenCall[] | undefined> {
    const start = cursor.position;
    const name = yield* readHeader(cursor);
    if (!name) return undefined;
    if (yield* cursor.lookAhead(isTagged(cursor, tools.find(name)?.type === 'custom'))) return undefined;
    const written = yield* readBody(cursor);
    if (written === undefined) return undefined;
    const body = trimBody(written.replace(/^\r?\n(?=<parameter=)/, '').replace(WRAPPER, ''));
    const nested = /<\/?parameter[=>]|<tool_call>\s*<function=/.test(body);
    return nested || body === '' ? [] : [{ name, arguments: body, raw: true, source: cursor.since(start) }];
  },
};

/** One leading newline and all trailing whitespace are layout. */
export function trimBody(body: string): string {
  return body.replace(/^\r?\n/, '').trimEnd();
}

function* readHeader(cursor: Cursor): Reading<string | undefined> {
  if (!(yield* cursor.eat(OPEN))) return undefined;
  yield* cursor.skipSpace();
  return yield* readFunctionName(cursor);
}

function* isTagged(cursor: Cursor, freeform: boolean): Reading<boolean> {
  if (yield* cursor.eatSpaced('</function>', CLOSE, '<parameter name=', '<param name=')) return true;
  if (!(yield* cursor.eatSpaced('<parameter='))) return false;
  const key = yield* cursor.takeWhile(freeform ? /[\w.-]/ : /[^<>\n]/, 256);
  return key !== '' && (yield* cursor.eat('>'));
}

/** A lone `</tool_call>` may be part of the body, so it closes the block only if nothing better follows. */
function* readBody(cursor: Cursor): Reading<string | undefined> {
  const start = cursor.position;
  let lone: number | undefined;
  while (yield* cursor.skipTo('<')) {
    const end = cursor.position;
    if (yield* cursor.attempt(readClosers(cursor))) return cursor.since(start, end);
    if (lone !== undefined && (yield* cursor.lookAhead(readHeader(cursor)))) break;
    if (!(yield* cursor.eat(CLOSE))) cursor.position++;
    else if (!(yield* cursor.sees(['"', "'", '`']))) lone ??= end;
  }
  if (lone === undefined) return undefined;
  cursor.rewind(lone + CLOSE.length);
  return cursor.since(start, lone);
}

function* readClosers(cursor: Cursor): Reading<true | undefined> {
  const parameter = yield* cursor.eat('</parameter>');
  const invoke = yield* cursor.eatSpaced('</invoke>');
  const closed = (yield* cursor.eatSpaced('</function>')) || invoke;
  if (!closed && !parameter) return undefined;
  return (yield* cursor.eatSpaced(...(closed ? OUTER_CLOSERS : [CLOSE]))) || undefined;
}
