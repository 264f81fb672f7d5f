import type { Toolbox } from '../healing/toolbox.ts';
import { type Cursor, type Reading, readWhole } from '../text/cursor.ts';
import { readJsonArguments } from '../values/json-syntax.ts';
import type { Value } from '../values/value.ts';
import { type CallReader, readName } from './framing.ts';
import { jsonCalls } from './json-calls.ts';
import { section } from './markers.ts';
import { invokeTags, readAttributeHead } from './tag-styles.ts';
import { taggedCall } from './tagged-call.ts';

export type Header = { kind: 'reasoning' | 'answer' } | { kind: 'call'; readBody: CallReader };

interface Place {
  /** No word has been written since the last message ended, or since the prompt. */
  betweenMessages: boolean;
  inReasoning: boolean;
}

/** How one family marks the messages of a turn. */
export interface MessageStyle {
  messageStart: string;
  /** The special tokens with which a header may start. */
  headerStarts: readonly string[];
  /** The first letters of headers that start with a word in the middle of reasoning. */
  initialsInReasoning?: string;
  terminators: readonly string[];
  readHeader(cursor: Cursor, tools: Toolbox, place: Place): Reading<Header | undefined>;
}

const ANSWER: Header = { kind: 'answer' };
const REASONING: Header = { kind: 'reasoning' };
const RECIPIENT_STARTS = [' to=', 'to='];

/** The text ended in the middle of one of these headers, which say nothing to a client. */
function wasCutIn(cursor: Cursor, start: number, headers: readonly string[]): boolean {
  return cursor.touchedEnd && headers.some((header) => header.startsWith(cursor.since(start)));
}

const CHANNEL_STARTS = ['<|start|>', '<|channel|>'];
const BARE_HEADERS = ['analysis', 'commentary', 'final'].flatMap((name) => [
  `<|channel|>${name}`,
  `<|start|>assistant<|channel|>${name}`,
]);
const SPACED_BARE_HEADERS = BARE_HEADERS.map((header) => `${header} `);
/** Recipients that are no tool, unless one is declared with such a name. */
const PARTIES = ['assistant', 'user', 'all'];
const MAX_HEADER_PARTS = 8;

/** Harmony's headers, which name a channel and perhaps a recipient. `bodyFor` reads a call to that tool. */
function channelMessages(bodyFor: (name: string) => CallReader): MessageStyle {
  function headerOf(text: string, tools: Toolbox): Header | undefined {
    const recipients = Array.from(text.matchAll(/(?:^|[\s>])to=([^\s<]+)/g), ([, name = '']) => name);
    const recipient =
      recipients.find((name) => !PARTIES.includes(name)) ?? recipients.find((name) => tools.find(name));
    if (recipient) return { kind: 'call', readBody: bodyFor(recipient.replace(/^functions\./, '')) };
    // A Beam call that has lost its recipient is no reasoning, though it is on that channel.
    if (text.includes('<|constrain|>xml')) return undefined;
    // Models start a header and then start it again, so the last channel counts.
    const channel = [...text.matchAll(/<\|channel\|> ?(analysis|commentary|final)/g)].at(-1)?.[1];
    return channel === 'analysis' ? REASONING : ANSWER;
  }

  return {
    messageStart: '<|start|>',
    headerStarts: CHANNEL_STARTS,
    terminators: ['<|end|>', '<|call|>', '<|return|>'],
    *readHeader(cursor: Cursor, tools: Toolbox, { betweenMessages }: Place): Reading<Header | undefined> {
      const start = cursor.position;
      if (!(yield* cursor.sees([...CHANNEL_STARTS, ...(betweenMessages ? RECIPIENT_STARTS : [])])))
        return undefined;
      for (let parts = 0; parts < MAX_HEADER_PARTS; parts++) {
        yield* cursor.takeWhile(/[^<\n]/, 256);
        if (yield* cursor.eat('<|message|>')) return headerOf(cursor.since(start), tools);
        if (!(yield* cursor.eatAny([...CHANNEL_STARTS, '<|constrain|>']))) break;
      }
      if (!betweenMessages || cursor.since(start).includes('to=')) return undefined;
      if (wasCutIn(cursor, start, SPACED_BARE_HEADERS)) return ANSWER;
      cursor.rewind(start);
      return yield* readBareHeader(cursor);
    },
  };
}

/** A header that lacks its `<|message|>`, and so ends with the channel's name. */
function* readBareHeader(cursor: Cursor): Reading<Header | undefined> {
  const header = yield* cursor.eatAny(BARE_HEADERS);
  if (header === undefined) return undefined;
  yield* cursor.takeWhile(/[\s:?]/, 2);
  return header.endsWith('analysis') ? REASONING : ANSWER;
}

export const HARMONY_MESSAGES: MessageStyle = channelMessages(
  (name) =>
    function* (cursor, tools, ends) {
      const start = cursor.position;
      // Reading the JSON first steps over any terminator inside its strings.
      yield* cursor.attempt(readJsonArguments(cursor));
      yield* cursor.takeUntil(ends);
      const source = cursor.since(start);
      const value = argumentsOf(source, tools.find(name)?.type === 'custom');
      return value === undefined ? undefined : [{ name, arguments: value, source }];
    },
);

function argumentsOf(body: string, freeform: boolean): Value | undefined {
  if (body.trim() === '') return new Map();
  const json = readWhole(body, readJsonArguments);
  return freeform && !(json instanceof Map && json.has('input')) ? new Map([['input', body]]) : json;
}

/** Harmony's headers before a tag for each argument. */
export const BEAM_MESSAGES: MessageStyle = channelMessages(
  (name) =>
    function* (cursor, tools, ends) {
      if (yield* cursor.stopsHere()) return [{ name, arguments: new Map(), source: '' }];
      return yield* taggedCall({
        *readName(cursor: Cursor): Reading<string> {
          yield* cursor.skipSpace();
          return name;
        },
        parameterOpen: '<rfl:parameter ',
        readParameter: (cursor) => readAttributeHead(cursor, '>'),
        parameterClose: '</rfl:parameter>',
        padded: true,
      })(cursor, tools, ends);
    },
);

const ATEM_BLOCK = section('<atem:function_calls>', '</atem:function_calls>', invokeTags('atem:'));
const MUSE_CALL: Header = {
  kind: 'call',
  *readBody(cursor, tools) {
    yield* cursor.skipSpace();
    const calls = yield* ATEM_BLOCK.read(cursor, tools);
    return calls?.map((call) => {
      // The template lists a tool as the recipient `NAME.*`, and models fill that in with the name again.
      const name = /^(.+)\.\1$/.exec(call.name)?.[1];
      return name && !tools.find(call.name) && tools.find(name) ? { ...call, name } : call;
    });
  },
};
const MUSE_READERS = ['user', 'commentary'];
const MUSE_HEADERS = ['self', ...MUSE_READERS].flatMap((name) => [
  ` to=${name}`,
  `<|start|>assistant to=${name}`,
]);

/** Headers with a recipient alone: `self`, a reader, or a tool. */
export const MUSE_MESSAGES: MessageStyle = {
  messageStart: '<|start|>',
  headerStarts: ['<|start|>', '<|message|>'],
  // Models go from reasoning to `to=NAME<|message|>` with nothing between.
  initialsInReasoning: 't',
  terminators: ['<|eom|>', '<|eot|>'],
  *readHeader(cursor: Cursor, _tools: Toolbox, place: Place): Reading<Header | undefined> {
    const start = cursor.position;
    const isMarked = yield* cursor.eat('<|start|>');
    if (isMarked) yield* cursor.eat('assistant');
    else if (!place.betweenMessages && !place.inReasoning) return undefined;
    const isAddressed = (yield* cursor.eatAny(RECIPIENT_STARTS)) !== undefined;
    if (!isMarked && !isAddressed && !place.betweenMessages) return undefined;
    const recipient = isAddressed ? yield* readName(cursor) : 'user';
    if (!(yield* cursor.eat('<|message|>'))) {
      const isCut = place.betweenMessages && cursor.position > start && !(yield* cursor.peek());
      return isCut && wasCutIn(cursor, start, MUSE_HEADERS) ? ANSWER : undefined;
    }
    if (recipient === 'self') return REASONING;
    return MUSE_READERS.includes(recipient) ? ANSWER : MUSE_CALL;
  },
};

const INKLING_START = '<|message_model|>';
const INKLING_INVOKE = '<|content_invoke_tool_json|>';
const INKLING_KINDS = new Map<string, Header>([
  ['<|content_text|>', ANSWER],
  ['<|content_thinking|>', REASONING],
  [INKLING_INVOKE, { kind: 'call', readBody: jsonCalls }],
]);

/** Headers that end in a token for the kind of content. A call's has the tool's name before that. */
export const INKLING_MESSAGES: MessageStyle = {
  messageStart: INKLING_START,
  headerStarts: [INKLING_START, ...INKLING_KINDS.keys()],
  terminators: ['<|end_message|>'],
  *readHeader(cursor: Cursor, _tools: Toolbox, { betweenMessages }: Place): Reading<Header | undefined> {
    const isMarked = yield* cursor.eat(INKLING_START);
    if (isMarked && betweenMessages && !(yield* cursor.peek())) return ANSWER;
    const name = isMarked || betweenMessages ? yield* readName(cursor) : '';
    const kind = yield* cursor.eatAny(name ? [INKLING_INVOKE] : [...INKLING_KINDS.keys()]);
    return INKLING_KINDS.get(kind ?? '');
  },
};
