import type { Framing, WrittenCall } from '../framings/framing.ts';
import type { Toolbox } from '../healing/toolbox.ts';
import type { Cursor, Reading } from '../text/cursor.ts';
import { Quotes } from './quotes.ts';

export interface Block {
  type: 'block';
  calls: WrittenCall[];
  strays: readonly string[];
  /** `open`: its calls were whole, but its own closing tag has yet to come. */
  markers: 'paired' | 'open' | 'unopened' | 'prefix';
}

type Finding =
  | Block
  /** An opener that led nowhere. The cursor has not moved. */
  | { type: 'miss' }
  /** A block in inline code. The cursor is past it. */
  | { type: 'quoted' };

const RECENT_LENGTH = 64;
const UNREAD_OPENER = /<[^<>/]*(call|tool)[^<>]*>[^<]*$/i;

/** Recognises call markup in prose, unless it is quoted. */
export class BlockFinder {
  readonly quotes: Quotes;
  private readonly cursor: Cursor;
  private readonly tools: Toolbox;
  private readonly framings: readonly Framing[];
  /** The first characters of the openers that count anywhere, and of those of unopened calls. */
  private readonly initials: string;
  readonly unopenedInitials: string;
  /** The end of the prose so far. */
  private recent = '';

  constructor(cursor: Cursor, tools: Toolbox, framings: readonly Framing[]) {
    this.cursor = cursor;
    this.tools = tools;
    this.framings = framings.map((one) => (one.opensWithName ? { ...one, openers: tools.names } : one));
    this.initials = initialsOf(this.framings.filter(({ unopened }) => !unopened));
    this.unopenedInitials = initialsOf(this.framings.filter(({ unopened }) => unopened));
    this.quotes = new Quotes(cursor, { initials: this.initials, skip: () => this.skip() });
  }

  passed(prose: string): void {
    this.quotes.passed(prose);
    this.recent = (this.recent + prose).slice(-RECENT_LENGTH);
  }

  restart(): void {
    this.quotes.restart();
    this.recent = '';
  }

  *find(next: string, mayBeUnopened: boolean): Reading<Finding | undefined> {
    const { quotes } = this;
    const mayOpen = this.initials.includes(next) || (mayBeUnopened && this.unopenedInitials.includes(next));
    if (!mayOpen || quotes.surelyCover(next)) return undefined;
    const found = yield* this.read(mayBeUnopened);
    if (!quotes.hasOpenTicks) return found;
    if (found?.type !== 'block') return undefined;
    return (yield* quotes.codeCloses()) ? { type: 'quoted' } : found;
  }

  private *skip(): Reading<boolean> {
    return (yield* this.read(false))?.type === 'block';
  }

  private *read(mayBeUnopened: boolean): Reading<Finding | undefined> {
    const { cursor } = this;
    let missed = false;
    for (const framing of this.framings) {
      if ((framing.unmarked && this.quotes.inBraces) || (framing.unopened && !mayBeUnopened)) continue;
      if (!(yield* cursor.sees(framing.openers))) continue;
      const { callOpen, strays = [] } = framing;
      const isUnenclosed = callOpen !== undefined && (yield* cursor.sees([callOpen]));
      // A misspelt opener has gone out as text. Taking the call from behind it would be half a job.
      const orphaned = isUnenclosed && UNREAD_OPENER.test(this.recent);
      const start = cursor.position;
      const calls = yield* cursor.attempt(framing.read(cursor, this.tools));
      if (calls) {
        const last = callOpen === undefined ? undefined : calls.at(-1)?.source;
        const isOpen = last !== undefined && cursor.since(start).endsWith(last);
        const opened = isOpen ? 'open' : framing.closers ? 'paired' : 'prefix';
        const markers = isUnenclosed || framing.unopened ? 'unopened' : opened;
        return { type: 'block', calls: orphaned ? [] : calls, strays, markers };
      }
      missed ||= !framing.unmarked;
    }
    return missed ? { type: 'miss' } : undefined;
  }
}

function initialsOf(framings: readonly Framing[]): string {
  return [...new Set(framings.flatMap(({ openers }) => openers.map((opener) => opener.charAt(0))))].join('');
}
