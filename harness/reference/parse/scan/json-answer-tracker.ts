const BETWEEN_STRINGS = /[\s\d,:.+\-Eaeflnrstu]/;

/** Follows an answer that starts as a JSON object or array, until it ends or stops being JSON. */
export class JsonAnswerTracker {
  private state: 'start' | 'structure' | 'string' | 'escape' | 'over' = 'start';
  private depth = 0;

  get inString(): boolean {
    return this.state === 'string' || this.state === 'escape';
  }

  /** Returns the text without what stood in strings. */
  feed(text: string): string {
    let outside = '';
    let at = 0;
    for (; at < text.length && this.state !== 'over'; at++) {
      const character = text.charAt(at);
      this.step(character);
      if (!this.inString) outside += character;
    }
    return outside + text.slice(at);
  }

  private step(character: string): void {
    if (this.inString) {
      if (character === '\n') this.state = 'over';
      else if (this.state === 'escape') this.state = 'string';
      else if (character === '\\') this.state = 'escape';
      else if (character === '"') this.state = 'structure';
    } else if (character === '{' || character === '[') {
      this.state = 'structure';
      this.depth++;
    } else if (this.state === 'start') {
      if (character.trim() !== '') this.state = 'over';
    } else if (character === '"') this.state = 'string';
    else if (character === '}' || character === ']') {
      if (--this.depth === 0) this.state = 'over';
    } else if (!BETWEEN_STRINGS.test(character)) this.state = 'over';
  }
}
