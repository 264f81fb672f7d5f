/** Text that grows at one end and is forgotten at the other. A string would be flattened on every read. */
export class Tape {
  /** How much was ever appended. Positions count from the very start. */
  length = 0;
  private units = new Uint16Array(32);
  private offset = 0;
  private needed = 0;

  append(text: string): void {
    if (this.length - this.offset + text.length > this.units.length) this.makeRoom(text.length);
    const at = this.length - this.offset;
    for (let index = 0; index < text.length; index++) this.units[at + index] = text.charCodeAt(index);
    this.length += text.length;
  }

  at(position: number): string {
    return position < this.length ? String.fromCharCode(this.units[position - this.offset] ?? 0) : '';
  }

  slice(start: number, end: number): string {
    let text = '';
    // In blocks, because each code unit is an argument.
    for (let from = start; from < end; from += 8192) {
      const block = this.units.subarray(from - this.offset, Math.min(end, from + 8192) - this.offset);
      text += Reflect.apply(String.fromCharCode, undefined, block);
    }
    return text;
  }

  forgetBefore(position: number): void {
    this.needed = position;
  }

  private makeRoom(extra: number): void {
    const kept = this.units.subarray(this.needed - this.offset, this.length - this.offset);
    this.units = new Uint16Array(2 * (kept.length + extra));
    this.units.set(kept);
    this.offset = this.needed;
  }
}
