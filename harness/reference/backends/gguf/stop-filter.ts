/** Passes text on up to the first stop sequence, and holds back what may be the start of one. */
export class StopFilter {
  stopped = false;
  readonly #sequences: readonly string[];
  #held = '';

  constructor(sequences: readonly string[]) {
    this.#sequences = sequences;
  }

  feed(piece: string): string {
    const text = this.#held + piece;
    // Of several sequences, the one that is completed first counts.
    const [hit] = this.#sequences
      .map((sequence) => ({ start: text.indexOf(sequence), length: sequence.length }))
      .filter(({ start }) => start >= 0)
      .sort((a, b) => a.start + a.length - (b.start + b.length) || a.start - b.start);
    this.stopped = hit !== undefined;
    const cut = hit?.start ?? this.#startOfSuspect(text);
    this.#held = hit ? '' : text.slice(cut);
    return text.slice(0, cut);
  }

  end(): string {
    return this.#held;
  }

  #startOfSuspect(text: string): number {
    let at = 0;
    while (at < text.length && !this.#sequences.some((sequence) => sequence.startsWith(text.slice(at)))) at++;
    return at;
  }
}
