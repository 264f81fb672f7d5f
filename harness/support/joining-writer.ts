const MAX_JOINED = 16_384;

/** Joins text that is ready together into one write. Nothing is kept past the current tick. */
export class JoiningWriter {
  readonly #send: (data: string | Uint8Array) => void;
  #pending = '';

  constructor(send: (data: string | Uint8Array) => void) {
    this.#send = send;
  }

  write(data: string | Uint8Array): void {
    if (typeof data !== 'string') {
      this.flush();
      this.#send(data);
      return;
    }
    if (this.#pending === '') process.nextTick(() => this.flush());
    this.#pending += data;
    if (this.#pending.length >= MAX_JOINED) this.flush();
  }

  flush(): void {
    const text = this.#pending;
    this.#pending = '';
    if (text !== '') this.#send(text);
  }
}
