/** Admits work to a target: up to `limit` pieces side by side, or one alone. Those that want to be alone go first. */
export class Floor<Member> {
  limit: number;
  /** Each that is under way, with all that were beside it at some time. */
  readonly #present = new Map<Member, Member[]>();
  readonly #waitingToJoin: (() => void)[] = [];
  readonly #waitingToBeAlone: (() => void)[] = [];
  #isTaken = false;

  constructor(limit: number) {
    this.limit = limit;
  }

  get isWantedAlone(): boolean {
    return this.#waitingToBeAlone.length > 0;
  }

  /** `others` in the result are those that overlapped with it, the latest first. */
  async share<Value>(
    member: Member,
    work: () => Promise<Value>,
  ): Promise<{ value: Value; others: Member[] }> {
    const others: Member[] = [];
    await this.#wait(this.#waitingToJoin, () => {
      for (const [other, theirs] of this.#present) {
        theirs.push(member);
        others.push(other);
      }
      this.#present.set(member, others);
    });
    try {
      return { value: await work(), others: others.toReversed() };
    } finally {
      this.#present.delete(member);
      this.#admit();
    }
  }

  async alone<Value>(work: () => Promise<Value>): Promise<Value> {
    await this.#wait(this.#waitingToBeAlone, () => {
      this.#isTaken = true;
    });
    try {
      return await work();
    } finally {
      this.#isTaken = false;
      this.#admit();
    }
  }

  #wait(queue: (() => void)[], enter: () => void): Promise<void> {
    return new Promise((resolve) => {
      queue.push(() => resolve(enter()));
      this.#admit();
    });
  }

  #admit(): void {
    if (this.#isTaken) return;
    if (this.isWantedAlone) {
      if (this.#present.size === 0) this.#waitingToBeAlone.shift()?.();
      return;
    }
    while (this.#present.size < this.limit && this.#waitingToJoin.length > 0) this.#waitingToJoin.shift()?.();
  }
}
