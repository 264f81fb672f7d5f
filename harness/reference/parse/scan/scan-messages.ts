import type { Header, MessageStyle } from '../framings/message-styles.ts';
import { Overrun, type Reading } from '../text/cursor.ts';
import type { Scan } from './prose-scanner.ts';
import { Quotes } from './quotes.ts';

/** Walks a turn that is a row of messages, whose headers say whether each is reasoning, an answer or a call. */
export function* scanMessages(scan: Scan, style: MessageStyle): Reading<void> {
  const { cursor, tools, ledger } = scan;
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

  /** In an answer, a terminator that more prose follows is being talked about. */
  function* readTerminator(): Reading<true | undefined> {
    const marker = yield* cursor.eatAny(style.terminators);
    if (marker === undefined) return undefined;
    if (inReasoning) return !(yield* quotes.endAfter(marker)) || undefined;
    if (yield* quotes.coverEnd(marker)) return undefined;
    return !(yield* cursor.skipSpace()) || (yield* cursor.sees(style.headerStarts)) || undefined;
  }

  function* readMarkup(): Reading<boolean> {
    if (yield* cursor.attempt(readTerminator())) {
      inReasoning = false;
      betweenMessages = true;
      quotes.restart();
      return true;
    }
    const start = cursor.position;
    if (!inReasoning && quotes.mayCover('<')) {
      const marker = yield* cursor.eatAny(style.headerStarts);
      if (marker === undefined) return false;
      if (yield* quotes.coverMarker(marker)) {
        emit(marker);
        return true;
      }
      cursor.rewind(start);
    }
    const header = yield* cursor.attempt(style.readHeader(cursor, tools, { betweenMessages, inReasoning }));
    if (!header) return false;
    if (header.kind === 'reasoning' && hasReasoned) ledger.reasoning('\n');
    quotes.restart();
    betweenMessages = header.kind === 'call';
    inReasoning = header.kind === 'reasoning';
    if (header.kind === 'call') yield* readCall(scan, style, header, start);
    return true;
  }

  for (cursor.hold(); yield* cursor.peek(); cursor.hold()) {
    const start = cursor.position;
    try {
      const initials = `<${(inReasoning && style.initialsInReasoning) || ''}`;
      const prose = betweenMessages ? '' : cursor.takeArrived(initials);
      if (prose !== '') emit(prose);
      else if (!(yield* readMarkup())) emit(cursor.since(start, ++cursor.position));
    } catch (error) {
      if (!(error instanceof Overrun)) throw error;
      emit(cursor.since(start));
    }
  }
}

function* readCall(
  { cursor, tools, ledger, healing }: Scan,
  style: MessageStyle,
  { readBody }: Extract<Header, { kind: 'call' }>,
  start: number,
): Reading<void> {
  const ends = [...style.terminators, style.messageStart];
  const calls = yield* cursor.attempt(readBody(cursor, tools, ends));
  const rest = yield* cursor.takeUntil(ends);
  const source = cursor.since(start);
  const isWhole = rest.trim() === '' && ((yield* cursor.peek()) !== '' || cursor.ending === 'stop');
  yield* cursor.eatAny(style.terminators);
  if (healing) ledger.written((isWhole && calls) || [], source);
  else ledger.content(source);
}
