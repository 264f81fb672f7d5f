import { setImmediate as nextRound, setTimeout as sleep } from 'node:timers/promises';

// Enough to reach into any call of the corpus, without making a long text slow.
const MOST_TURNS = 600;

/** Waits until it is this request's turn to write a delta. `isRemote`: it has a socket to cross first. */
export type TakeTurn = (isRemote: boolean) => Promise<void>;

/** Lets some requests go on together, once each has arrived or left. */
export class Meeting {
  readonly #absent: Set<unknown>;
  readonly #complete: Promise<void>;
  readonly #patienceMs: number;
  #open = (): void => {};
  #timer: NodeJS.Timeout | undefined;
  /** One never came while the others waited, as when the target serves one request at a time. */
  wasMissed = false;

  constructor(members: Iterable<unknown>, patienceMs: number) {
    this.#absent = new Set(members);
    this.#patienceMs = patienceMs;
    this.#complete = new Promise((resolve) => {
      this.#open = resolve;
    });
  }

  arrive(member: unknown): Promise<void> {
    this.#timer ??= setTimeout(() => {
      this.wasMissed = this.#absent.size > 0;
      this.#open();
    }, this.#patienceMs).unref();
    this.leave(member);
    return this.#complete;
  }

  leave(member: unknown): void {
    this.#absent.delete(member);
    if (this.#absent.size === 0) this.#open();
  }
}

/** Makes the scripted model start some answers together, and write them by turns. */
export class Turns extends Meeting {
  #queue: Promise<unknown> = Promise.resolve();
  #taken = 0;

  of(member: unknown): TakeTurn {
    return async (isRemote) => {
      await this.arrive(member);
      if (++this.#taken > MOST_TURNS) return;
      this.#queue = this.#queue.then(() => (isRemote ? sleep(1) : nextRound()));
      await this.#queue;
    };
  }
}
