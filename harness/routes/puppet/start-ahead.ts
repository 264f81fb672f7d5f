import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import type { ReplayTarget } from '../route.ts';
import type { TargetSettings } from '../target/settings.ts';

/** `isEarly`: another server is still running, so a failure may not be this one's own. */
export type Start<Model> = (model: Model, signal: AbortSignal, isEarly: boolean) => Promise<ReplayTarget>;

/** Whether a second server may run beside the one that is being judged. */
export function hasRoomForSecond({ puppet, gpu, url }: TargetSettings): boolean {
  const bytes = (puppet?.server_memory_mb ?? Number.POSITIVE_INFINITY) * 2 ** 20;
  const hasOwnPort = url?.includes('{port}') ?? true;
  return !gpu && hasOwnPort && availableParallelism() > 1 && bytes <= process.availableMemory() / 2;
}

/** Starts the server for the next model while the present one is judged. */
export class StartAhead<Model> {
  readonly #start: Start<Model>;
  readonly #hasRoom: () => boolean;
  #early?: { model: Model; target: Promise<ReplayTarget | undefined>; unwanted: AbortController };
  #hasFailed = false;

  constructor(start: Start<Model>, hasRoom: () => boolean) {
    this.#start = start;
    this.#hasRoom = hasRoom;
  }

  async open(model: Model, next: Model | undefined, signal: AbortSignal): Promise<ReplayTarget> {
    if (this.#early?.model !== model) await this.close();
    const early = this.#early;
    this.#early = undefined;
    if (early) {
      // The one before has ended, so two may be starting at once.
      this.#startEarly(next, signal);
      const ready = await early.target;
      if (ready) return ready;
      await this.close();
    }
    const target = await this.#start(model, signal, false);
    // It starts alone but not beside another.
    if (early) this.#hasFailed = true;
    this.#startEarly(next, signal);
    return target;
  }

  #startEarly(model: Model | undefined, signal: AbortSignal): void {
    if (model === undefined || this.#hasFailed || !this.#hasRoom()) return;
    const unwanted = new AbortController();
    const either = AbortSignal.any([signal, unwanted.signal]);
    // Each request under way will listen to it.
    setMaxListeners(0, either);
    this.#early = { model, target: this.#start(model, either, true).catch(() => undefined), unwanted };
  }

  /** Ends the server that nobody has asked for. */
  async close(): Promise<void> {
    const early = this.#early;
    this.#early = undefined;
    early?.unwanted.abort();
    await (await early?.target)?.close();
  }
}
