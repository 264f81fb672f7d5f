import { setTimeout as sleep } from 'node:timers/promises';
import type { Mode } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';
import { judgeExchange } from '../../judge/judge-exchange.ts';
import type { Judgement } from '../../judge/judgement.ts';
import type { JsonObject } from '../../support/json.ts';
import type { ApiName } from '../../wire/apis.ts';
import { type ChatRequest, tokenLimit } from '../../wire/chat-request.ts';
import { retryDelayMs } from '../../wire/client.ts';
import type { Exchange } from '../../wire/exchange.ts';
import { type Endpoint, type NoResponse, type Received, sendRequest } from '../../wire/send-request.ts';
import { briefMessage, statusTrouble } from '../answer.ts';
import { requestBody } from '../replay/deliver.ts';

const BUSY = [429, 503];
const MOST_RETRIES = 4;
const LONGEST_WAIT_MS = 120_000;
// Fewer than in ordinary text, so that an estimate errs on the high side.
const BYTES_PER_TOKEN = 2;

interface Line {
  endpoint: Endpoint;
  model: string;
  api: ApiName;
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

export class BudgetSpent extends Error {}

/** Bounds what a run may cost. A request is sent only if its worst case still fits. */
export class Budget {
  readonly #mostRequests: number;
  readonly #mostTokens: number;
  requests = 0;
  tokens = 0;

  constructor(mostRequests = Infinity, mostTokens = Infinity) {
    this.#mostRequests = mostRequests;
    this.#mostTokens = mostTokens;
  }

  /** Sets tokens aside for one request, and returns the function that settles what it really used. */
  reserve(worstCase: number): (used: number) => void {
    if (this.requests >= this.#mostRequests) {
      throw new BudgetSpent(`the budget of ${this.#mostRequests} requests is spent`);
    }
    if (this.tokens + worstCase > this.#mostTokens) {
      throw new BudgetSpent(`another request might go over the budget of ${this.#mostTokens} tokens`);
    }
    this.requests++;
    this.tokens += worstCase;
    return (used) => {
      this.tokens += used - worstCase;
    };
  }
}

const GREETING = { messages: [{ role: 'user', content: 'Say hello.' }] };
const TOKENS = 16;

/** Why a plain request gets no completion, or undefined if it gets one. It also finds the limit field to use. */
export async function whyNotWorking(client: LiveClient): Promise<string | undefined> {
  const usual = client.limitField;
  let firstProblem: string | undefined;
  for (const field of new Set([usual, 'max_completion_tokens'] as const)) {
    client.limitField = field;
    const reply = await client.ask({ ...GREETING, [field]: TOKENS }, 'buffered');
    if ('failure' in reply) return reply.reason;
    const { content, reasoning, finishReason } = reply.judgement.turn;
    const isEmpty = content === '' && reasoning === '' && finishReason === null;
    const problem = troubleWith(reply) ?? (isEmpty ? 'the response holds no completion' : undefined);
    if (problem === undefined) return undefined;
    firstProblem ??= problem;
    if (reply.exchange.status !== 400 && reply.exchange.status !== 422) break;
  }
  client.limitField = usual;
  return firstProblem;
}
