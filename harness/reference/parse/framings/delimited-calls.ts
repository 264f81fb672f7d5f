import type { Toolbox } from '../healing/toolbox.ts';
import type { Cursor, Reading } from '../text/cursor.ts';
import { readJsonArguments } from '../values/json-syntax.ts';
import { type CallReader, readName } from './framing.ts';

export const DEEPSEEK_CALL_OPEN = '<｜tool▁call▁begin｜>';
export const DEEPSEEK_CALL_CLOSE = '<｜tool▁call▁end｜>';
export const KIMI_CALL_OPEN = '<|tool_call_begin|>';
export const KIMI_CALL_CLOSE = '<|tool_call_end|>';

interface Head {
  name: string;
  id?: string;
}

/** V3 writes `function`, a separator and the name. V3.1 writes the name and the separator. */
export const DEEPSEEK_CALL: CallReader = delimitedCall(
  DEEPSEEK_CALL_OPEN,
  DEEPSEEK_CALL_CLOSE,
  function* (cursor) {
    const first = yield* readName(cursor);
    if (!(yield* cursor.eatSpaced('<｜tool▁sep｜>'))) return undefined;
    return { name: (first === 'function' && (yield* readName(cursor))) || first };
  },
);

/** The id holds the name, and is kept because the model copies the style of the ids in its history. */
const kimiCallAsWritten: CallReader = delimitedCall(
  KIMI_CALL_OPEN,
  KIMI_CALL_CLOSE,
  function* (cursor, tools) {
    const id = yield* readName(cursor);
    if (!(yield* cursor.eatSpaced('<|tool_call_argument_begin|>'))) return undefined;
    const exact = id.replace(/^functions\.|:\d+$/g, '');
    // Clients strip the punctuation from ids, and the model then writes them so.
    const name = tools.find(exact) ? exact : id.replace(/^functions[._]?|[:_]?\d+$/g, '');
    return /^functions\..*:\d+$/.test(id) ? { name: exact, id } : { name };
  },
);

/** After ids in OpenAI's style, which hold no name, the model puts the name among the arguments. */
export const KIMI_CALL: CallReader = function* (cursor, tools, followers) {
  return (yield* kimiCallAsWritten(cursor, tools, followers))?.map((call) => {
    if (!/^call(_|$)/.test(call.name) || tools.find(call.name) || !(call.arguments instanceof Map))
      return call;
    const members = new Map(call.arguments);
    const name = members.get('name');
    if (typeof name !== 'string' || tools.schemaOf(name).declares('name')) return call;
    members.delete('name');
    return { ...call, name, arguments: members };
  });
};

/** A head and JSON arguments, between two markers. */
function delimitedCall(
  open: string,
  close: string,
  readHead: (cursor: Cursor, tools: Toolbox) => Reading<Head | undefined>,
): CallReader {
  return delimited(open, close, function* (cursor, tools) {
    const head = yield* readHead(cursor, tools);
    if (!head) return undefined;
    const fenced = yield* cursor.eatSpaced('```json', '```');
    const empty = yield* cursor.lookAhead(cursor.eatSpaced(close, '```'));
    const value = empty ? new Map() : yield* readJsonArguments(cursor);
    if (value === undefined) return undefined;
    if (fenced) yield* cursor.eatSpaced('```');
    return [{ ...head, arguments: value, source: '' }];
  });
}

/** One call between markers of its own, inside a section. The markers become part of its source. */
export function delimited(open: string, close: string, inner: CallReader): CallReader {
  return function* (cursor, tools, followers) {
    const start = cursor.position;
    if (!(yield* cursor.eat(open))) return undefined;
    yield* cursor.eatSpaced(open);
    yield* cursor.skipSpace();
    const calls = yield* inner(cursor, tools, [close, ...followers]);
    if (calls?.length !== 1) return undefined;
    const ended =
      (yield* cursor.eatSpaced(close)) ||
      (yield* cursor.lookAhead(cursor.eatSpaced(...followers))) ||
      (yield* cursor.stopsHere());
    return ended ? calls.map((call) => ({ ...call, source: cursor.since(start) })) : undefined;
  };
}
