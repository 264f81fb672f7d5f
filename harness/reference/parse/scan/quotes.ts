import type { Cursor, Reading } from '../text/cursor.ts';
import { JsonAnswerTracker } from './json-answer-tracker.ts';
import { type Fence, MarkdownTracker } from './markdown-tracker.ts';

/** Tells markup that is meant from markup that code, a block quote or a string of a JSON answer only shows. */
export class Quotes {
  private readonly cursor: Cursor;
  private readonly blocks: Blocks | undefined;
  private markdown = new MarkdownTracker();
  private json = new JsonAnswerTracker();
  /** The end that was last found, so that a quotation is searched once. */
  private quotedUntil = -1;

  constructor(cursor: Cursor, blocks?: Blocks) {
    this.cursor = cursor;
    this.blocks = blocks;
  }

  get inBraces(): boolean {
    return this.markdown.braces > 0;
  }

  get hasOpenTicks(): boolean {
    return this.markdown.openTicks > 0;
  }

  passed(prose: string): void {
    this.markdown.feed(this.json.feed(prose));
  }

  /** What is left open in one message or channel does not reach into the next. */
  restart(): void {
    this.markdown = new MarkdownTracker();
    this.json = new JsonAnswerTracker();
    this.quotedUntil = -1;
  }

  /** Whether markup that starts with `next` is quoted, whatever follows it. */
  surelyCover(next: string): boolean {
    return this.markdown.quotes(next) || this.json.inString;
  }

  /** Open backticks count too, though they may prove to be strays. */
  mayCover(next: string): boolean {
    return this.surelyCover(next) || this.hasOpenTicks;
  }

  /** Whether the markup just read is in inline code. If not, the open backticks were strays. */
  *codeCloses(): Reading<boolean> {
    const { cursor, markdown } = this;
    if (this.hasOpenTicks && (yield* this.closes(findCodeEnd(cursor, markdown.openTicks, this.blocks))))
      return true;
    markdown.openTicks = 0;
    return false;
  }

  /** Whether the marker just read is quoted. It must be one that does not end a message. */
  *coverMarker(marker: string): Reading<boolean> {
    if (!this.surelyCover(marker.charAt(0))) return yield* this.codeCloses();
    this.markdown.showsMessage = !this.json.inString;
    return true;
  }

  /** The end of a message also ends what is open, so it is quoted only where the quotation proves to go on. */
  *coverEnd(marker: string): Reading<boolean> {
    const { cursor, markdown } = this;
    const endsShownMessage = markdown.quotes(marker.charAt(0)) && markdown.showsMessage;
    markdown.showsMessage = false;
    if (endsShownMessage) return true;
    if (this.json.inString) return yield* this.closes(findStringEnd(cursor));
    return yield* markdown.fence ? this.closes(findFenceEnd(cursor, markdown.fence)) : this.codeCloses();
  }

  /** The stricter test for the end of reasoning, which a stray backtick must never hide. */
  *endAfter(marker: string): Reading<boolean> {
    const { cursor } = this;
    return this.mayCover(marker.charAt(0)) && (yield* cursor.lookAhead(cursor.takeWhile(/`/, 2))) === '`';
  }

  private *closes(findEnd: Reading<number | undefined>): Reading<boolean> {
    if (this.cursor.position <= this.quotedUntil) return true;
    const end = yield* this.cursor.lookAhead(findEnd);
    this.quotedUntil = end ?? -1;
    return end !== undefined;
  }
}

/** Call markup, whose backticks are no part of the prose. */
interface Blocks {
  initials: string;
  /** Moves past a block if one starts here. */
  skip(): Reading<boolean>;
}

/** Where the partner of `ticks` open backticks stands. Runs that pair with each other are none. */
function* findCodeEnd(cursor: Cursor, ticks: number, blocks?: Blocks): Reading<number | undefined> {
  const start = cursor.position;
  const spansLines = ticks >= 3;
  let partner: number | undefined;
  let runs = 0;
  for (;;) {
    const next = yield* cursor.skipTo(`\`\n${blocks?.initials ?? ''}`);
    const at = cursor.position;
    if (next === '' || (next === '\n' && !spansLines)) break;
    if (next !== '`') {
      if (!blocks || !(yield* blocks.skip())) cursor.position++;
    } else if ((yield* cursor.takeWhile(/`/)).length === ticks) {
      partner ??= at;
      runs++;
      if (at === start || spansLines) break;
    }
  }
  return runs % 2 === 1 ? partner : undefined;
}

/** Where the open fence closes. It counts runs up to one that plainly opens or closes a fence. */
function* findFenceEnd(cursor: Cursor, { mark, length }: Fence): Reading<number | undefined> {
  let first: number | undefined;
  let runs = 0;
  while (yield* cursor.skipTo(mark)) {
    const at = cursor.position;
    if ((yield* cursor.takeWhile(mark === '`' ? /`/ : /~/)).length < length) continue;
    if (/\w/.test(yield* cursor.peek())) break;
    first ??= at;
    runs++;
    if (yield* cursor.sees(['\n\n', '\r\n\r\n'])) break;
  }
  if (runs % 2 === 1) return first;
  // In a turn that was cut short, the fence may have been about to close.
  return runs === 0 && !(yield* cursor.peek()) && cursor.ending !== 'stop' ? cursor.position : undefined;
}

/** Where the open JSON string closes, if the JSON goes on properly from there. */
function* findStringEnd(cursor: Cursor): Reading<number | undefined> {
  while ((yield* cursor.skipTo('"\\\n')) === '\\') {
    cursor.position++;
    if (yield* cursor.peek()) cursor.position++;
  }
  const at = cursor.position;
  return (yield* cursor.eat('"')) && (yield* cursor.eatSpaced(',', ':', '}', ']')) ? at : undefined;
}
