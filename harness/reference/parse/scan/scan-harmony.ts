import type { WrittenCall } from '../framings/framing.ts';
import type { Toolbox } from '../healing/toolbox.ts';
import { type Cursor, Overrun, type Reading, readWhole } from '../text/cursor.ts';
import { readJsonArguments } from '../values/json-syntax.ts';
import type { Value } from '../values/value.ts';
import type { Scan } from './prose-scanner.ts';
import { Quotes } from './quotes.ts';

const TERMINATORS = ['<|end|>', '<|call|>', '<|return|>'];
const HEADER_STARTS = ['<|start|>', '<|channel|>'];
const HEADER_TOKENS = [...HEADER_STARTS, '<|constrain|>'];
const BARE_HEADERS = ['analysis', 'commentary', 'final'].flatMap((name) => [
  `<|channel|>${name}`,
  `<|start|>assistant<|channel|>${name}`,
]);
/** Recipients that are no tool, unless one is declared with such a name. */
const PARTIES = ['assistant', 'user', 'all'];
const MAX_HEADER_PARTS = 8;

interface Header {
  reasoning: boolean;
  recipient: string | undefined;
}

/** Walks a Harmony turn: messages whose headers say whether each is reasoning, an answer or a call. */
export function* scanHarmony(scan: Scan): Reading<void> {
  const { cursor, ledger } = scan;
  let inReasoning = scan.reasoningOpen;
  let hasReasoned = false;
  const quotes = new Quotes(cursor);
  // The prompt ends inside the first header, so that one may begin with its recipient.
  let betweenMessages = true;

  function emit(text: string): void {
    quotes.passed(text);
    betweenMessages &&= text.trim() === '';
    hasReasoned ||= inReasoning;
    if (inReasoning) ledger.reasoning(text);
    else ledger.content(text);
  }

  function* readMarkup(): Reading<boolean> {
    if (yield* cursor.attempt(readTerminator(cursor, quotes, inReasoning))) {
      inReasoning = false;
      betweenMessages = true;
      quotes.restart();
      return true;
    }
    const start = cursor.position;
    if (!inReasoning && quotes.mayCover('<')) {
      const marker = yield* cursor.eatAny(HEADER_STARTS);
      if (marker === undefined) return false;
      if (yield* quotes.coverMarker(marker)) {
        emit(marker);
        return true;
      }
      cursor.rewind(start);
    }
    if (!(yield* cursor.sees(betweenMessages ? [...HEADER_STARTS, ' to=', 'to='] : HEADER_STARTS)))
      return false;
    let header = yield* readHeader(cursor, scan.tools);
    if (!header) {
      if (betweenMessages && cursor.touchedEnd && isEmptyHeader(cursor.since(start))) return true;
      const addressed = cursor.since(start).includes('to=');
      cursor.rewind(start);
      header = betweenMessages && !addressed ? yield* readBareHeader(cursor) : undefined;
      if (!header) return false;
    }
    if (header.reasoning && header.recipient === undefined && hasReasoned) ledger.reasoning('\n');
    quotes.restart();
    betweenMessages = header.recipient !== undefined;
    inReasoning = header.reasoning && header.recipient === undefined;
    if (header.recipient !== undefined) yield* readCall(scan, header.recipient, start);
    return true;
  }

  for (cursor.hold(); yield* cursor.peek(); cursor.hold()) {
    const start = cursor.position;
    try {
      const prose = betweenMessages ? '' : cursor.takeArrived('<');
      if (prose !== '') emit(prose);
      else if (!(yield* readMarkup())) emit(cursor.since(start, ++cursor.position));
    } catch (error) {
      if (!(error instanceof Overrun)) throw error;
      emit(cursor.since(start));
    }
  }
}

/** In an answer, a terminator that more prose follows is being talked about. */
function* readTerminator(cursor: Cursor, quotes: Quotes, inReasoning: boolean): Reading<true | undefined> {
  const marker = yield* cursor.eatAny(TERMINATORS);
  if (marker === undefined) return undefined;
  if (inReasoning) return !(yield* quotes.endAfter(marker)) || undefined;
  if (yield* quotes.coverEnd(marker)) return undefined;
  return !(yield* cursor.skipSpace()) || (yield* cursor.sees(HEADER_STARTS)) || undefined;
}

/** A header that was cut off before it said more than its channel. */
function isEmptyHeader(text: string): boolean {
  return BARE_HEADERS.some((header) => `${header} `.startsWith(text));
}

/** A header that lacks its `<|message|>`, and so ends with the channel's name. */
function* readBareHeader(cursor: Cursor): Reading<Header | undefined> {
  const header = yield* cursor.eatAny(BARE_HEADERS);
  if (header === undefined) return undefined;
  yield* cursor.takeWhile(/[\s:?]/, 2);
  return { reasoning: header.endsWith('analysis'), recipient: undefined };
}

function* readHeader(cursor: Cursor, tools: Toolbox): Reading<Header | undefined> {
  const start = cursor.position;
  for (let parts = 0; parts < MAX_HEADER_PARTS; parts++) {
    yield* cursor.takeWhile(/[^<\n]/, 256);
    if (yield* cursor.eat('<|message|>')) {
      const text = cursor.since(start);
      // Models start a header and then start it again, so the last channel counts.
      const channel = [...text.matchAll(/<\|channel\|> ?(analysis|commentary|final)/g)].at(-1)?.[1];
      const recipients = Array.from(text.matchAll(/(?:^|[\s>])to=([^\s<]+)/g), ([, name = '']) => name);
      return {
        reasoning: channel === 'analysis',
        recipient:
          recipients.find((name) => !PARTIES.includes(name)) ?? recipients.find((name) => tools.find(name)),
      };
    }
    if (!(yield* cursor.eatAny(HEADER_TOKENS))) break;
  }
  return undefined;
}

function* readCall(
  { cursor, tools, ledger, healing }: Scan,
  recipient: string,
  start: number,
): Reading<void> {
  const name = recipient.replace(/^functions\./, '');
  const bodyStart = cursor.position;
  // Reading the JSON first steps over any terminator inside its strings.
  yield* cursor.attempt(readJsonArguments(cursor));
  while ((yield* cursor.skipTo('<')) && !(yield* cursor.sees([...TERMINATORS, '<|start|>'])))
    cursor.position++;
  const source = cursor.since(start);
  const value = argumentsOf(cursor.since(bodyStart), tools.find(name)?.type === 'custom');
  const ended = (yield* cursor.peek()) !== '' || cursor.ending === 'stop';
  yield* cursor.eatAny(TERMINATORS);
  const calls: WrittenCall[] = value !== undefined && ended ? [{ name, arguments: value, source }] : [];
  if (healing) ledger.written(calls, source);
  else ledger.content(source);
}

function argumentsOf(body: string, freeform: boolean): Value | undefined {
  if (body.trim() === '') return new Map();
  const json = readWhole(body, readJsonArguments);
  return freeform && !(json instanceof Map && json.has('input')) ? new Map([['input', body]]) : json;
}
