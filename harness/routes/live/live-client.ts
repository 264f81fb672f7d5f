import { setTimeout as sleep } from 'node:timers/promises';
import type { Mode } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';
import { judgeExchange } from '../../judge/judge-exchange.ts';
import type { Judgement } from '../../judge/judgement.ts';
import { requestBody } from '../../run/deliver.ts';
import { briefMessage, statusTrouble } from '../../run/status-trouble.ts';
import type { JsonObject } from '../../support/json.ts';
import { type ChatRequest, tokenLimit } from '../../wire/chat-request.ts';
import type { Api, Exchange } from '../../wire/exchange.ts';
import { type Endpoint, type NoResponse, type Received, sendRequest } from '../../wire/send-request.ts';
import type { Budget } from './budget.ts';
import { retryDelayMs } from './retry-delay.ts';

const BUSY = [429, 503];
const MOST_RETRIES = 4;
const LONGEST_WAIT_MS = 120_000;
// Fewer than in ordinary text, so that an estimate errs on the high side.
const BYTES_PER_TOKEN = 2;

interface Line {
  endpoint: Endpoint;
  model: string;
  api: Api;
  dialects: readonly Dialect[];
  maxTokens: number;
  extraBody?: JsonObject;
  unsupported: readonly string[];
  budget: Budget;
  signal: AbortSignal;
}

interface Sent {
  /** In the terms of Chat Completions, for either API. */
  request: ChatRequest;
  body: JsonObject;
  ms: number;
}

export type Answer = Sent & { exchange: Exchange & Received; judgement: Judgement };
export type Reply = Answer | (Sent & NoResponse);

/** Sends requests within the budget, and waits when the server says that it is busy. */
export class LiveClient {
  readonly line: Line;
  /** More servers know the older field, but some models refuse it. */
  limitField: 'max_tokens' | 'max_completion_tokens' = 'max_tokens';
  /** One wait holds back every request, not only the one that was turned away. */
  #quietUntil = 0;

  constructor(line: Line) {
    this.line = line;
  }

  /** With `hangUp`, the client leaves as soon as the answer begins. */
  async ask(fields: ChatRequest, mode: Mode, hangUp = false): Promise<Reply> {
    const request = this.#complete(fields, mode);
    for (let attempt = 0; ; attempt++) {
      while (this.#quietUntil > Date.now())
        await sleep(this.#quietUntil - Date.now(), null, { signal: this.line.signal });
      const reply = await this.#send(request, hangUp);
      if ('failure' in reply || !BUSY.includes(reply.exchange.status) || attempt === MOST_RETRIES)
        return reply;
      const wait = retryDelayMs(reply.exchange.headers['retry-after'], attempt, Date.now());
      if (wait > LONGEST_WAIT_MS) return reply;
      this.#quietUntil = Math.max(this.#quietUntil, Date.now() + wait);
    }
  }

  // A scenario's own fields win over the user's, or it would no longer test what it says.
  #complete(fields: ChatRequest, mode: Mode): ChatRequest {
    const { model, maxTokens, extraBody, unsupported } = this.line;
    const { stream: _stream, stream_options, ...request }: ChatRequest = { ...extraBody, ...fields, model };
    if (tokenLimit(request) === undefined) request[this.limitField] = maxTokens;
    if (mode === 'buffered') return request;
    const usual = unsupported.includes('stream_options') ? null : { include_usage: true };
    const options = stream_options === undefined ? usual : stream_options;
    return { ...request, stream: true, ...(options && { stream_options: options }) };
  }

  async #send(request: ChatRequest, hangUp: boolean): Promise<Reply> {
    const { endpoint, api, dialects, budget, signal } = this.line;
    const body = requestBody(api, request);
    const prompt = Math.ceil(Buffer.byteLength(JSON.stringify(body)) / BYTES_PER_TOKEN);
    const worstCase = prompt + Math.max(tokenLimit(request) ?? 0, 0) * (request.n ?? 1);
    const settle = budget.reserve(worstCase);
    const started = performance.now();
    const exchange = await sendRequest({ ...endpoint, hangUp }, api, body, signal);
    const sent = { request, body, ms: Math.round(performance.now() - started) };
    if ('failure' in exchange) return { ...sent, ...exchange };

    const judgement = judgeExchange(exchange, { dialects });
    const { usage, content, reasoning, calls, finishReason } = judgement.turn;
    const written = Buffer.byteLength(content + reasoning + calls.map(({ text }) => text).join(''));
    const reported = usage ? usage.promptTokens + usage.completionTokens : 0;
    if (reported > 0) settle(reported);
    else if (exchange.status >= 300) settle(0);
    else if (finishReason !== null) settle(prompt + Math.ceil(written / BYTES_PER_TOKEN) * (request.n ?? 1));
    return { ...sent, exchange, judgement };
  }
}

/** Why a reply holds no completion, in a few words. */
export function troubleWith(reply: Reply): string | undefined {
  if ('failure' in reply) return reply.reason;
  const { status } = reply.exchange;
  const { error } = reply.judgement.turn;
  return statusTrouble(status, error) ?? (error && `an error under HTTP ${status}: ${briefMessage(error)}`);
}
