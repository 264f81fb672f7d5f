const SPACE = ' \t\r';
const ENDS_PROSE = /[\p{L}\p{N}]$|[.!?。] ?$/u;

/** Follows one line of Markdown: its list and quote marks, and then its text. */
export class LineTracker {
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
