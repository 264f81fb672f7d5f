import type { Readable } from 'node:stream';

/** The bytes that all exchanges together may still keep in memory. */
interface Budget {
  free: number;
}

/** Keeps copies of what streams carry, without ever holding them up. Over budget, it lets go of everything. */
export class Tap {
  overflowed = false;
  readonly #budget: Budget;
  readonly #copies = new Map<Readable, Buffer[]>();
  #cost = 0;
  #released = false;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  watch(stream: Readable): void {
    this.#copies.set(stream, []);
    stream.on('data', (block: Buffer) => this.#keep(stream, block));
  }

  bytesOf(stream: Readable): Buffer {
    return Buffer.concat(this.#copies.get(stream) ?? []);
  }

  release(): void {
    this.#released = true;
    this.#budget.free += this.#cost;
    this.#cost = 0;
    this.#copies.clear();
  }

  #keep(stream: Readable, block: Buffer): void {
    if (this.#released) return;
    // A block costs memory of its own, which matters when a body comes a byte at a time.
    const cost = Math.max(block.length, 128);
    if (cost > this.#budget.free) {
      this.overflowed = true;
      this.release();
      return;
    }
    this.#budget.free -= cost;
    this.#cost += cost;
    this.#copies.get(stream)?.push(block);
  }
}
