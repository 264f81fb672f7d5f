import type { Mode } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';
import { judgeExchange } from '../../judge/judge-exchange.ts';
import { APIS, type ApiName } from '../../wire/apis.ts';
import { type ChatRequest, tokenLimit } from '../../wire/chat-request.ts';
import { type Answer, type Silence, whyNoCompletion } from '../answer.ts';
import type { Symptom } from '../health.ts';
import { BudgetSpent, type Session } from '../loop.ts';

// Fewer than in ordinary text, so that an estimate errs on the high side.
const BYTES_PER_TOKEN = 2;
const GREETING = { messages: [{ role: 'user', content: 'Say hello.' }] };
const GREETING_TOKENS = 16;

interface Terms {
  dialects: readonly Dialect[];
  maxTokens: number;
  budget: Budget;
}

/** Asks a real model within the budget, and applies the rules to its answers. */
export class ModelAsker {
  readonly api: ApiName;
  readonly dialects: readonly Dialect[];
  readonly unsupported: readonly string[];
  readonly forClient: Session['forClient'];
  /** More servers know the older field, but some models refuse it. */
  limitField: 'max_tokens' | 'max_completion_tokens' = 'max_tokens';
  readonly #session: Session;
  readonly #terms: Terms;

  constructor(session: Session, terms: Terms) {
    this.api = session.client.api;
    this.dialects = terms.dialects;
    this.unsupported = session.unsupported;
    this.forClient = session.forClient;
    this.#session = session;
    this.#terms = terms;
  }

  ask(fields: ChatRequest, mode: Mode, hangUp = false): Promise<Answer | Silence> {
    const request = this.#complete(fields, mode);
    return this.#session.client.outwaitBusy(() => this.#send(request, hangUp));
  }

  /** Sends a plain request. It also finds the limit field to use. */
  async probe(): Promise<Symptom | undefined> {
    const usual = this.limitField;
    let first: Symptom | undefined;
    for (const field of new Set([usual, 'max_completion_tokens'] as const)) {
      this.limitField = field;
      const answer = await this.ask({ ...GREETING, [field]: GREETING_TOKENS }, 'buffered');
      if ('failure' in answer) return { reason: answer.reason };
      const { content, reasoning, finishReason } = answer.judgement.turn;
      const isEmpty = content === '' && reasoning === '' && finishReason === null;
      const reason = whyNoCompletion(answer) ?? (isEmpty ? 'the response holds no completion' : undefined);
      if (reason === undefined) return undefined;
      first ??= { reason };
      if (answer.exchange.status !== 400 && answer.exchange.status !== 422) break;
    }
    this.limitField = usual;
    return first;
  }

  #complete(fields: ChatRequest, mode: Mode): ChatRequest {
    const { client, target, unsupported } = this.#session;
    const {
      stream: _stream,
      stream_options,
      ...request
    } = client.withExtraBody({ ...fields, model: target.description.model });
    const limit = Math.max(this.#terms.maxTokens, APIS[this.api].fewestTokens);
    if (tokenLimit(request) === undefined) request[this.limitField] = limit;
    if (mode === 'buffered') return request;
    const usual = unsupported.includes('stream_options') ? null : { include_usage: true };
    const options = stream_options === undefined ? usual : stream_options;
    return { ...request, stream: true, ...(options && { stream_options: options }) };
  }

  async #send(request: ChatRequest, hangUp: boolean): Promise<Answer | Silence> {
    const tokensIn = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
    const prompt = tokensIn(JSON.stringify(APIS[this.api].requestBody(request)));
    const settle = this.#terms.budget.reserve(
      prompt + Math.max(tokenLimit(request) ?? 0, 0) * (request.n ?? 1),
    );
    const sent = await this.#session.client.send(request, { hangUp });
    if ('failure' in sent) return sent;

    const judgement = judgeExchange(sent.exchange, { dialects: this.dialects, forClient: this.forClient });
    const { usage, content, reasoning, calls, finishReason } = judgement.turn;
    const written = tokensIn(content + reasoning + calls.map(({ text }) => text).join(''));
    const reported = usage ? usage.promptTokens + usage.completionTokens : 0;
    if (reported > 0) settle(reported);
    else if (sent.exchange.status >= 300) settle(0);
    else if (finishReason !== null) settle(prompt + written * (request.n ?? 1));
    return { ...sent, judgement };
  }
}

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
