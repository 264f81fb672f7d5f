import { hash } from 'node:crypto';

/** Choices that follow from the seed alone. */
export class Dice {
  readonly #seed: number;
  #throws = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  below(limit: number): number {
    return hash('sha256', `${this.#seed}:${this.#throws++}`, 'buffer').readUInt32BE() % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}
