import { setTimeout as sleep } from 'node:timers/promises';
import type { Dialect } from '../../corpus/dialect.ts';
import { missed } from '../../judge/expect/expectations.ts';
import type { Finding } from '../../judge/finding.ts';
import { judgeExchange } from '../../judge/judge-exchange.ts';
import type { Judgement } from '../../judge/judgement.ts';
import type { Attempt, Delivery, Staged, Target } from '../../routes/route.ts';
import type { JsonObject } from '../../support/json.ts';
import type { ApiName } from '../../wire/apis.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import type { Exchange } from '../../wire/exchange.ts';
import { toResponsesRequest } from '../../wire/responses/to-responses-request.ts';
import { type NoResponse, type Received, sendRequest } from '../../wire/send-request.ts';
import { statusTrouble } from '../answer.ts';

/** An open target, and what is needed to talk to it. */
export interface Line {
  target: Target;
  api: ApiName;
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

export function requestBody(api: ApiName, request: ChatRequest): JsonObject {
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

const POLL_MS = 5;
// Long enough for the first events to be on their way to the client.
const LISTEN_MS = 20;
const TIME_TO_STOP_MS = 1000;

/** Sends the request as a client that leaves in the middle of the answer. */
export async function hangUp(line: Line, attempt: Attempt): Promise<Finding[]> {
  const staged = await line.target.stage({ ...attempt, hangsUp: true });
  const isGenerating = staged.isGenerating?.bind(staged);
  const client = new AbortController();
  let isOver = false;
  const request = sendRequest(
    line.target.endpoint,
    line.api,
    requestBody(line.api, staged.request),
    client.signal,
  )
    .catch(() => undefined)
    .then(() => {
      isOver = true;
    });
  const until = async (condition: () => boolean): Promise<void> => {
    while (!condition()) await sleep(POLL_MS, null, { signal: line.signal });
  };

  try {
    await until(() => isOver || (isGenerating?.() ?? true));
    await sleep(LISTEN_MS);
    client.abort();
    const deadline = performance.now() + TIME_TO_STOP_MS;
    await until(() => !isGenerating?.() || performance.now() > deadline);
    if (!isGenerating?.()) return [];
    // Only a warning: it wastes the model's time, but no client gets a wrong answer.
    const message =
      'Expected the generation to stop when the client hung up, but a second later it was still running.';
    return [{ ...missed('expect/upstream', message), severity: 'warning', timing: true, breaks: undefined }];
  } finally {
    client.abort();
    await request;
    staged.release();
  }
}
