/** Text that grows at one end and is forgotten at the other. A string would be flattened on every read. */
export class Tape {
  /** How much was ever appended. Positions count from the very start. */
  length = 0;
  /** UTF-16, low byte first. */
  private bytes = Buffer.allocUnsafe(128);
  private offset = 0;
  private needed = 0;

  append(text: string): void {
    if (this.byteAt(this.length + text.length) > this.bytes.length) this.makeRoom(text.length);
    const { bytes } = this;
    let at = this.byteAt(this.length);
    // For a few characters this is quicker than `write`.
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      bytes[at++] = unit;
      bytes[at++] = unit >> 8;
    }
    this.length += text.length;
  }

  at(position: number): string {
    return position < this.length ? String.fromCharCode(this.unitAt(position)) : '';
  }

  /** The first position from `start` that holds one of `characters`, or else `end`. */
  indexOfAny(characters: string, start: number, end: number): number {
    for (let position = start; position < end; position++) {
      const unit = this.unitAt(position);
      for (let index = 0; index < characters.length; index++) {
        if (characters.charCodeAt(index) === unit) return position;
      }
    }
    return Math.max(start, end);
  }

  slice(start: number, end: number): string {
    if (end === start + 1) return this.at(start);
    return this.bytes.toString('utf16le', this.byteAt(start), this.byteAt(Math.min(end, this.length)));
  }

  forgetBefore(position: number): void {
    this.needed = position;
  }

  private byteAt(position: number): number {
    return 2 * (position - this.offset);
  }

  private unitAt(position: number): number {
    const at = this.byteAt(position);
    return (this.bytes[at] ?? 0) | ((this.bytes[at + 1] ?? 0) << 8);
  }

  private makeRoom(extra: number): void {
    const kept = this.bytes.subarray(this.byteAt(this.needed), this.byteAt(this.length));
    this.bytes = Buffer.allocUnsafe(2 * (kept.length + 2 * extra));
    this.bytes.set(kept);
    this.offset = this.needed;
  }
}
