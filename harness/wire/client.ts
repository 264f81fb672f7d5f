import { setTimeout as sleep } from 'node:timers/promises';
import type { JsonObject } from '../support/json.ts';
import { APIS, type ApiName } from './apis.ts';
import type { ChatRequest } from './chat-request.ts';
import type { Exchange } from './exchange.ts';
import { bodyOf } from './own-request.ts';
import { type Endpoint, fetchRaw, type NoResponse, type Received } from './send-request.ts';

const BUSY = [429, 503];

/** How long a server that says it is busy is waited for. */
interface Patience {
  retries: number;
  firstMs: number;
  longestMs: number;
  mayRepeat?(exchange: Received): boolean;
}

const PATIENT: Patience = { retries: 4, firstMs: 1000, longestMs: 120_000 };

export const BRIEFLY: Patience = { retries: 3, firstMs: 250, longestMs: 15_000 };

export interface Sent {
  /** In the terms of Chat Completions, whatever the API. */
  request: ChatRequest;
  body: JsonObject;
  ms: number;
}

/** A request, and the response if one came. */
type Attempted = Sent & ({ exchange: Exchange & Received } | NoResponse);

/** Talks to one endpoint in one API. Every route's requests go through it. */
export class Client {
  readonly endpoint: Endpoint;
  readonly api: ApiName;
  readonly #signal: AbortSignal;
  /** One wait holds back every request, not only the one that was turned away. */
  #quietUntil = 0;

  constructor(endpoint: Endpoint, api: ApiName, signal: AbortSignal) {
    this.endpoint = endpoint;
    this.api = api;
    this.#signal = signal;
  }

  /** A request's own fields win over the user's, or its case would no longer test what it says. */
  withExtraBody(request: ChatRequest): ChatRequest {
    return { ...this.endpoint.extraBody, ...request };
  }

  /** With `hangUp`, the client leaves as soon as the answer begins. */
  async send(request: ChatRequest, { hangUp = false, signal = this.#signal } = {}): Promise<Attempted> {
    const { api } = this;
    const body = bodyOf(api, request);
    const started = performance.now();
    const headers = { ...APIS[api].headers?.(this.endpoint.apiKey), ...this.endpoint.headers };
    const received = await fetchRaw({ ...this.endpoint, headers, hangUp }, APIS[api].path, body, signal);
    const sent = { request, body, ms: Math.round(performance.now() - started) };
    return 'failure' in received
      ? { ...sent, ...received }
      : { ...sent, exchange: { api, request: body, ...received } };
  }

  /** Repeats `send`, within bounds, for as long as the server says that it is busy. */
  async outwaitBusy<Result extends Attempted>(
    send: () => Promise<Result>,
    { retries, firstMs, longestMs, mayRepeat }: Patience = PATIENT,
  ): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      while (this.#quietUntil > Date.now())
        await sleep(this.#quietUntil - Date.now(), null, { signal: this.#signal });
      const result = await send();
      if (!('exchange' in result) || !BUSY.includes(result.exchange.status) || attempt === retries)
        return result;
      const wait = retryDelayMs(result.exchange.headers['retry-after'], attempt, Date.now(), firstMs);
      if (wait > longestMs || mayRepeat?.(result.exchange) === false) return result;
      this.#quietUntil = Math.max(this.#quietUntil, Date.now() + wait);
    }
  }
}

/** How long `Retry-After` asks us to wait, in seconds or until a date. Without it, the wait doubles. */
export function retryDelayMs(
  header: string | undefined,
  attempt: number,
  now: number,
  firstMs = PATIENT.firstMs,
): number {
  const text = header?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text) * 1000;
  const date = /[a-z]/i.test(text) ? Date.parse(text) : Number.NaN;
  return Number.isNaN(date) ? firstMs * 2 ** attempt : Math.max(date - now, 0);
}
