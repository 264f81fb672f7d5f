const REVISABLE = 2;
const REPLACEMENT = '\ufffd';

/** Turns snapshots of the whole text into deltas. It holds the tail that an engine may still revise. */
export class SnapshotReader {
  #text = '';
  #released = 0;

  read(snapshot: string): string {
    const shrank = this.#text.startsWith(snapshot);
    if (shrank && snapshot.length < Math.max(settledLength(this.#text), this.#released)) return '';
    if (!snapshot.startsWith(this.#text.slice(0, this.#released))) {
      throw new Error('The backend rewrote text that had already been passed on.');
    }
    this.#text = snapshot;
    return this.#releaseTo(Math.min(snapshot.length - REVISABLE, settledLength(snapshot)));
  }

  flush(): string {
    return this.#releaseTo(this.#text.length);
  }

  #releaseTo(end: number): string {
    if (end <= this.#released) return '';
    const delta = this.#text.slice(this.#released, end);
    this.#released = end;
    return delta;
  }
}

// A character whose bytes are still arriving is decoded as one U+FFFD or more.
function settledLength(text: string): number {
  let length = text.length;
  while (text[length - 1] === REPLACEMENT) length--;
  return length;
}
