import type { Dialect } from '../corpus/dialect.ts';
import { judgeExchange } from '../judge/judge-exchange.ts';
import type { Judgement } from '../judge/judgement.ts';
import type { Attempt, Delivery, Staged, Target } from '../routes/route.ts';
import type { JsonObject } from '../support/json.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import type { Api, Exchange } from '../wire/exchange.ts';
import { toResponsesRequest } from '../wire/responses/to-responses-request.ts';
import { type NoResponse, type Received, sendRequest } from '../wire/send-request.ts';
import { statusTrouble } from './status-trouble.ts';

/** An open target, and what is needed to talk to it. */
export interface Line {
  target: Target;
  api: Api;
  dialects: ReadonlyMap<string, Dialect>;
  /** Request fields that the target is known not to support. */
  unsupported: readonly string[];
  signal: AbortSignal;
}

export interface Answer {
  exchange: Exchange & Received;
  judgement: Judgement;
}

/** One request sent, with what came back and whether the emission went in. */
export interface Trip {
  staged: Staged;
  body: JsonObject;
  result: Answer | NoResponse;
  delivery: Delivery;
  ms: number;
}

export async function deliver(line: Line, attempt: Attempt): Promise<Trip> {
  const staged = await line.target.stage(attempt);
  try {
    if (staged.answer) return await deliverDirectly(staged, staged.answer, line);
    const body = requestBody(line.api, staged.request);
    const started = performance.now();
    const exchange = await sendRequest(line.target.endpoint, line.api, body, line.signal);
    const ms = Math.round(performance.now() - started);
    if ('failure' in exchange) {
      return { staged, body, result: exchange, delivery: await staged.proveDelivery(undefined), ms };
    }
    // The model's dialect is known, so text that merely looks like another family's markup is no leak.
    const dialects = [line.dialects.get(attempt.testCase.dialect) ?? []].flat();
    const judgement = judgeExchange(exchange, { dialects, known: staged.known });
    const delivery = await staged.proveDelivery(judgement, exchange.status);
    // No rule may rely on a generation that was not shown to have happened.
    const sound = delivery.state === 'unproven' ? judgeExchange(exchange, { dialects }) : judgement;
    return { staged, body, result: { exchange, judgement: sound }, delivery, ms };
  } finally {
    staged.release();
  }
}

async function deliverDirectly(
  staged: Staged,
  answer: NonNullable<Staged['answer']>,
  line: Line,
): Promise<Trip> {
  const started = performance.now();
  const judgement = await answer(line.signal);
  const sent = { staged, body: staged.request, ms: Math.round(performance.now() - started) };
  if ('failure' in judgement)
    return { ...sent, result: judgement, delivery: await staged.proveDelivery(undefined) };
  // Nothing can go wrong on a wire that is not there, so the runner is shown a sound one. No rule sees it.
  const received: Received = {
    status: 200,
    headers: {},
    body: Buffer.alloc(0),
    reads: [],
    ending: 'complete',
  };
  const exchange = { api: line.api, ...received };
  return { ...sent, result: { exchange, judgement }, delivery: await staged.proveDelivery(judgement) };
}

export function requestBody(api: Api, request: ChatRequest): JsonObject {
  if (api === 'chat') return request;
  const translated = toResponsesRequest(request);
  if ('unsupported' in translated)
    throw new Error(`This case should have been skipped: ${translated.unsupported}`);
  return translated.body;
}

/** What went wrong with a trip, in a few words, or undefined if it brought an answer. */
export function troubleWith({ result }: Trip): string | undefined {
  if ('failure' in result) return result.reason;
  return statusTrouble(result.exchange.status, result.judgement.turn.error);
}
