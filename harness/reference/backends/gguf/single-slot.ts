import { EventEmitter, on } from 'node:events';

/** Runs generations one after another. Each runs ahead of its reader, so a stalled client never holds the slot. */
export class SingleSlot {
  readonly #closing = new AbortController();
  #last: Promise<void> = Promise.resolve();

  /** The signal that `produce` gets also aborts when the reader leaves or the slot is closed. */
  run<Item>(produce: (signal: AbortSignal) => AsyncIterable<Item>, signal: AbortSignal): AsyncIterable<Item> {
    const channel = new EventEmitter();
    const items = on(channel, 'item', { close: ['done'] });
    const readerLeft = new AbortController();
    // Without a listener, a failure after the reader has left would be thrown.
    channel.on('error', () => {});
    this.#last = this.#last.then(async () => {
      try {
        const stop = AbortSignal.any([signal, readerLeft.signal, this.#closing.signal]);
        for await (const item of produce(stop)) channel.emit('item', item);
        channel.emit('done');
      } catch (error) {
        channel.emit('error', error);
      }
    });

    async function* read(): AsyncGenerator<Item> {
      try {
        for await (const [item] of items) yield item;
      } finally {
        readerLeft.abort();
      }
    }
    return read();
  }

  /** Stops what is running or waiting, and resolves when the slot is free. */
  close(): Promise<void> {
    this.#closing.abort();
    return this.#last;
  }
}
