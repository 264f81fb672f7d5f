import type { Framing, WrittenCall } from '../framings/framing.ts';
import type { Toolbox } from '../healing/toolbox.ts';
import type { Cursor, Reading } from '../text/cursor.ts';
import { MarkdownTracker } from './markdown-tracker.ts';

type Finding =
  /** `isOpen`: its calls were whole, but its own closing tag has yet to come. */
  | { type: 'block'; calls: WrittenCall[]; strays: readonly string[]; isOpen: boolean }
  /** An opener that led nowhere. The cursor has not moved. */
  | { type: 'miss' }
  /** A block in inline code. The cursor is past it. */
  | { type: 'quoted' };

const RECENT_LENGTH = 64;
const UNREAD_OPENER = /<[^<>/]*(call|tool)[^<>]*>[^<]*$/i;

/** Recognises call markup in prose, unless Markdown quotes it. */
export class BlockFinder {
  private readonly cursor: Cursor;
  private readonly tools: Toolbox;
  private readonly framings: readonly Framing[];
  private readonly initials: string;
  private markdown = new MarkdownTracker();
  private quotedUntil = 0;
  /** The end of the prose so far. */
  private recent = '';

  constructor(cursor: Cursor, tools: Toolbox, framings: readonly Framing[]) {
    this.cursor = cursor;
    this.tools = tools;
    this.framings = framings;
    this.initials = framings.flatMap(({ openers }) => openers.map((opener) => opener.charAt(0))).join('');
  }

  passed(prose: string): void {
    this.markdown.feed(prose);
    this.recent = (this.recent + prose).slice(-RECENT_LENGTH);
  }

  /** A fence or backtick left open in one channel does not reach into the next. */
  restart(): void {
    this.markdown = new MarkdownTracker();
    this.recent = '';
  }

  quotes(next: string): boolean {
    return this.markdown.quotes(next) || this.markdown.openTicks > 0;
  }

  *find(next: string): Reading<Finding | undefined> {
    const { cursor, markdown } = this;
    if (!this.initials.includes(next) || markdown.quotes(next)) return undefined;
    const found = yield* this.read();
    if (markdown.openTicks === 0) return found;
    if (found?.type !== 'block') return undefined;
    if (cursor.position <= this.quotedUntil || (yield* cursor.lookAhead(this.codeCloses())))
      return { type: 'quoted' };
    markdown.openTicks = 0;
    return found;
  }

  private *read(): Reading<Finding | undefined> {
    const { cursor } = this;
    let missed = false;
    for (const framing of this.framings) {
      if (!(yield* cursor.sees(framing.openers))) continue;
      if ((framing.unmarked && this.markdown.braces > 0) || (framing.leading && this.recent.trim() !== ''))
        continue;
      const { callOpen, strays = [] } = framing;
      const isUnenclosed = callOpen !== undefined && (yield* cursor.sees([callOpen]));
      // A misspelt opener has gone out as text. Taking the call from behind it would be half a job.
      const orphaned = isUnenclosed && UNREAD_OPENER.test(this.recent);
      const start = cursor.position;
      const calls = yield* cursor.attempt(framing.read(cursor, this.tools));
      if (calls) {
        const last = callOpen === undefined || isUnenclosed ? undefined : calls.at(-1)?.source;
        const isOpen = last !== undefined && cursor.since(start).endsWith(last);
        return { type: 'block', calls: orphaned ? [] : calls, strays, isOpen };
      }
      missed ||= !framing.unmarked;
    }
    return missed ? { type: 'miss' } : undefined;
  }

  /** Whether the open backticks have a partner after the block. Runs that pair with each other are none. */
  private *codeCloses(): Reading<boolean> {
    const { cursor } = this;
    const start = cursor.position;
    const ticks = this.markdown.openTicks;
    const spansLines = ticks >= 3;
    let partner: number | undefined;
    let runs = 0;
    for (;;) {
      const next = yield* cursor.skipTo(`\`\n${this.initials}`);
      const at = cursor.position;
      if (next === '' || (next === '\n' && !spansLines)) break;
      if (next !== '`') {
        if ((yield* this.read())?.type !== 'block') cursor.position++;
      } else if ((yield* cursor.takeWhile(/`/)).length === ticks) {
        partner ??= at;
        runs++;
        if (at === start || spansLines) break;
      }
    }
    if (partner === undefined || runs % 2 === 0) return false;
    this.quotedUntil = partner;
    return true;
  }
}
