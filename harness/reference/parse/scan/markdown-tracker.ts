const SPACE = ' \t\r';
const ENDS_PROSE = /[\p{L}\p{N}]$|[.!?。] ?$/u;

export interface Fence {
  mark: string;
  length: number;
  onFirstLine: boolean;
}

/** Follows prose just far enough to know whether markup at this point is being quoted. */
export class MarkdownTracker {
  /** The length of a run of backticks that awaits its partner, and may prove to be a stray. */
  openTicks = 0;
  /** How many braces are open, as inside a JSON answer. */
  braces = 0;
  fence: Fence | undefined;
  /** This fence or block quote has shown the start of a message, so the next end belongs to that one. */
  showsMessage = false;
  private run = { mark: '', length: 0, startsLine: false };
  private line = new LineTracker();

  feed(text: string): void {
    for (const character of text) {
      if (character === this.run.mark) {
        this.run.length++;
        continue;
      }
      this.endRun(character);
      if (character === '`' || character === '~') {
        this.run = { mark: character, length: 1, startsLine: !this.line.hasText };
      }
      if (character === '\n') this.endLine();
      else this.line.feed(character, this.fence !== undefined);
      if (!this.fence && !this.line.isQuote && this.line.hasText) this.showsMessage = false;
      if (this.fence || this.openTicks > 0) continue;
      if (character === '{') this.braces++;
      else if (character === '}' && this.braces > 0) this.braces--;
    }
  }

  /** Whether markup that starts with `next` stands in a code fence or a block quote. */
  quotes(next: string): boolean {
    this.endRun(next);
    return this.fence !== undefined || this.line.quotesMarkup;
  }

  private endLine(): void {
    if (this.line.isBlank) this.braces = 0;
    this.line = new LineTracker();
    // Three backticks in mid-line are a sloppy fence, which spans lines.
    if (this.openTicks < 3) this.openTicks = 0;
    if (this.fence) this.fence.onFirstLine = false;
  }

  private endRun(next: string): void {
    const { mark, length, startsLine } = this.run;
    if (length === 0) return;
    this.run = { mark: '', length: 0, startsLine: false };
    if (this.fence) {
      const placed = this.fence.onFirstLine || (startsLine ? !/\w/.test(next) : next === '\n');
      if (placed && mark === this.fence.mark && length >= this.fence.length) this.fence = undefined;
    } else if (mark === '`' && length === this.openTicks) this.openTicks = 0;
    else if (startsLine && length >= 3) this.fence = { mark, length, onFirstLine: true };
    else if (mark === '`' && this.openTicks === 0) this.openTicks = length;
  }
}

/** Follows one line of Markdown: its list and quote marks, and then its text. */
class LineTracker {
  isBlank = true;
  isQuote = false;
  private part: 'marks' | 'number' | 'bullet' | 'text' = 'marks';
  private mayHoldMarkup = false;
  private tail = '';

  get hasText(): boolean {
    return this.part !== 'marks';
  }

  /** Many dialects put a real call on the line of the last word or sentence, even in a block quote. */
  get quotesMarkup(): boolean {
    return this.isQuote && (!this.hasText || this.mayHoldMarkup || !ENDS_PROSE.test(this.tail));
  }

  feed(character: string, inFence: boolean): void {
    if (this.isQuote) this.tail = (this.tail + character).slice(-2);
    this.mayHoldMarkup ||= character === '<' || character === '[' || character === '{';
    if (this.part === 'text') return;
    if (SPACE.includes(character)) {
      this.part = this.part === 'number' ? 'text' : 'marks';
      return;
    }
    this.isBlank = false;
    if (this.part === 'marks' && character === '>') this.isQuote = true;
    else if (inFence || this.part === 'bullet') this.part = 'text';
    else if (/\d/.test(character)) this.part = 'number';
    else this.part = (this.part === 'number' ? '.)' : '-*+').includes(character) ? 'bullet' : 'text';
  }
}
