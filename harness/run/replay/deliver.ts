import { setTimeout as sleep } from 'node:timers/promises';
import type { Case } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';
import { missed } from '../../judge/expect/expectations.ts';
import type { Finding } from '../../judge/finding.ts';
import { judgeExchange } from '../../judge/judge-exchange.ts';
import type { Variant } from '../../results/format.ts';
import type { Attempt, Delivery, ReplayTarget, Staged } from '../../routes/route.ts';
import { CallproofError } from '../../support/errors.ts';
import { otherBaseHint } from '../../wire/api-base.ts';
import { APIS } from '../../wire/apis.ts';
import type { ChatMessage, ChatRequest } from '../../wire/chat-request.ts';
import type { Received } from '../../wire/send-request.ts';
import { type Answer, type Silence, troubleWith } from '../answer.ts';
import { Health, type HealthProbe, type Symptom } from '../health.ts';
import type { Session } from '../loop.ts';

const DEFAULT_MESSAGES: ChatMessage[] = [{ role: 'user', content: 'Please help with this.' }];
const POLL_MS = 5;
// Long enough for the first events to be on their way to the client.
const LISTEN_MS = 20;
const TIME_TO_STOP_MS = 1000;

export interface DeliverySession extends Session<ReplayTarget> {
  dialects: ReadonlyMap<string, Dialect>;
}

/** An answer, with what was staged for it and whether that went in. */
export interface StagedAnswer {
  staged: Staged;
  answer: Answer | Silence;
  delivery: Delivery;
}

export function openingRequest(
  { request }: Case,
  { mode, split }: Variant,
  unsupported: readonly string[],
): ChatRequest {
  const { stream: _stream, stream_options, ...fields } = request;
  const opening = { ...fields, messages: request.messages ?? DEFAULT_MESSAGES };
  if (mode === 'buffered') return opening;
  // One split does not ask for usage, so that both kinds of stream are judged.
  const asksForUsage = split !== 'whole' && !unsupported.includes('stream_options');
  const options = stream_options ?? (asksForUsage ? { include_usage: true } : undefined);
  return { ...opening, stream: true, ...(options && { stream_options: options }) };
}

export async function deliver(session: DeliverySession, attempt: Attempt): Promise<StagedAnswer> {
  const staged = await stage(session, attempt);
  try {
    if (staged.answer) return await deliverDirectly(staged, staged.answer, session);
    const sent = await session.client.send(staged.request);
    if ('failure' in sent) return { staged, answer: sent, delivery: await staged.proveDelivery(undefined) };
    // The model's dialect is known, so text that merely looks like another family's markup is no leak.
    const dialects = [session.dialects.get(attempt.testCase.dialect) ?? []].flat();
    const judgement = judgeExchange(sent.exchange, { dialects, known: staged.known });
    const delivery = await staged.proveDelivery(judgement, {
      status: sent.exchange.status,
      async statusFor(request) {
        const twin = await session.client.send(request);
        return 'failure' in twin ? undefined : twin.exchange.status;
      },
    });
    // No rule may rely on a generation that was not shown to have happened.
    const sound = delivery.state === 'unproven' ? judgeExchange(sent.exchange, { dialects }) : judgement;
    return { staged, answer: { ...sent, judgement: sound }, delivery };
  } finally {
    staged.release();
  }
}

function stage({ target, client }: DeliverySession, attempt: Attempt): Promise<Staged> {
  const thinks = attempt.testCase.steps.some(({ expect }) =>
    expect.some(({ reasoning }) => reasoning !== ''),
  );
  const request = { ...(thinks && APIS[client.api].showReasoning), ...client.withExtraBody(attempt.request) };
  return target.stage({ ...attempt, request });
}

async function deliverDirectly(
  staged: Staged,
  ask: NonNullable<Staged['answer']>,
  { client, signal }: DeliverySession,
): Promise<StagedAnswer> {
  const started = performance.now();
  const judgement = await ask(signal);
  const sent = { request: staged.request, body: staged.request, ms: Math.round(performance.now() - started) };
  if ('failure' in judgement)
    return { staged, answer: { ...sent, ...judgement }, delivery: await staged.proveDelivery(undefined) };
  // Nothing can go wrong on a wire that is not there, so the runner is shown a sound one. No rule sees it.
  const received: Received = {
    status: 200,
    headers: {},
    body: Buffer.alloc(0),
    reads: [],
    ending: 'complete',
  };
  const answer = { ...sent, exchange: { api: client.api, ...received }, judgement };
  return { staged, answer, delivery: await staged.proveDelivery(judgement) };
}

/** Sends the plain control case. One mode is enough: a target that gets the other wrong is for the cases to judge. */
export async function establishHealth(
  session: DeliverySession,
  testCase: Case,
  variants: readonly Variant[],
): Promise<Health> {
  let first: Symptom | undefined;
  for (const variant of testCase.modes.flatMap((mode) => variants.find((one) => one.mode === mode) ?? [])) {
    const request = openingRequest(testCase, variant, session.unsupported);
    const probe: HealthProbe = async () =>
      symptomIn(await deliver(session, { ...variant, testCase, step: 0, request, hangsUp: false }));
    const symptom = await probe();
    if (!symptom) return new Health(session, probe);
    first ??= symptom;
  }
  const { setupHint, endpoint } = session.target;
  throw new CallproofError(
    'setup',
    `The plain control case did not work: ${first?.reason}. ${setupHint}${otherBaseHint(endpoint.url, first?.status, '--url')}`,
  );
}

function symptomIn({ answer, delivery }: StagedAnswer): Symptom | undefined {
  const unreached =
    delivery.state === 'not-reached' ? 'the target answered without asking the model' : undefined;
  const reason = delivery.state === 'diverted' ? delivery.reason : (troubleWith(answer) ?? unreached);
  return reason === undefined
    ? undefined
    : { reason, status: 'failure' in answer ? undefined : answer.exchange.status };
}

/** Sends the request as a client that leaves in the middle of the answer. */
export async function hangUp(session: DeliverySession, attempt: Attempt): Promise<Finding[]> {
  const staged = await stage(session, { ...attempt, hangsUp: true });
  const isGenerating = staged.isGenerating?.bind(staged);
  const leaving = new AbortController();
  let isOver = false;
  const request = session.client
    .send(staged.request, { signal: leaving.signal })
    .catch(() => undefined)
    .then(() => {
      isOver = true;
    });
  const until = async (condition: () => boolean): Promise<void> => {
    while (!condition()) await sleep(POLL_MS, null, { signal: session.signal });
  };

  try {
    await until(() => isOver || (isGenerating?.() ?? true));
    await sleep(LISTEN_MS);
    leaving.abort();
    const deadline = performance.now() + TIME_TO_STOP_MS;
    await until(() => !isGenerating?.() || performance.now() > deadline);
    if (!isGenerating?.()) return [];
    // Only a warning: it wastes the model's time, but no client gets a wrong answer.
    const message =
      'Expected the generation to stop when the client hung up, but a second later it was still running.';
    return [{ ...missed('expect/upstream', message), severity: 'warning', timing: true, breaks: undefined }];
  } finally {
    leaving.abort();
    await request;
    staged.release();
  }
}
