/** Follows the brackets of JSON text that arrives in pieces, reading each character once. */
export class JsonProgress {
  /** The outermost object or array has ended. */
  closed = false;
  #depth = 0;
  #inString = false;
  #escaped = false;

  /** Reads until the value closes or the text ends, and returns where it stopped. */
  feed(text: string, from = 0): number {
    let at = from;
    while (at < text.length && !this.closed) {
      const character = text[at++];
      if (this.#escaped) this.#escaped = false;
      else if (character === '"') this.#inString = !this.#inString;
      else if (this.#inString) this.#escaped = character === '\\';
      else if (character === '{' || character === '[') this.#depth++;
      else if (character === '}' || character === ']') this.closed = --this.#depth === 0;
    }
    return at;
  }
}
