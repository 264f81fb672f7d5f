import type { Case } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';
import { judgeExchange } from '../../judge/judge-exchange.ts';
import type { Prompt } from '../../judge/prompt/prompt.ts';
import type { Variant } from '../../results/format.ts';
import type { Attempt, Delivery, ReplayTarget, Staged } from '../../routes/route.ts';
import { CallproofError } from '../../support/errors.ts';
import { otherBaseHint } from '../../wire/api-base.ts';
import { APIS } from '../../wire/apis.ts';
import type { ChatMessage, ChatRequest } from '../../wire/chat-request.ts';
import { BRIEFLY } from '../../wire/client.ts';
import { inOwnForm } from '../../wire/own-request.ts';
import type { Received } from '../../wire/send-request.ts';
import { type Answer, type Silence, troubleWith } from '../answer.ts';
import { Health, type HealthProbe, type Symptom } from '../health.ts';
import type { Session } from '../loop.ts';

const DEFAULT_MESSAGES: ChatMessage[] = [{ role: 'user', content: 'Please help with this.' }];

export interface DeliverySession extends Session<ReplayTarget> {
  dialects: ReadonlyMap<string, Dialect>;
  /** Other requests are under way, so a busy target is given less to do instead of more time. */
  inCompany?: boolean;
}

/** An answer, with what was staged for it and whether that went in. */
export interface StagedAnswer {
  staged: Staged;
  answer: Answer | Silence;
  delivery: Delivery;
  /** What reached the model, if that was seen. */
  prompt?: Prompt;
}

export function openingRequest(
  { api, request, ownRequest }: Case,
  { mode, split }: Variant,
  unsupported: readonly string[],
): ChatRequest {
  const { stream: _stream, stream_options, ...fields } = inOwnForm(request, api, ownRequest);
  const opening = { ...fields, messages: request.messages ?? DEFAULT_MESSAGES };
  if (mode === 'buffered') return opening;
  // One split does not ask for usage, so that both kinds of stream are judged.
  const asksForUsage = split !== 'whole' && !unsupported.includes('stream_options');
  const options = stream_options ?? (asksForUsage ? { include_usage: true } : undefined);
  return { ...opening, stream: true, ...(options && { stream_options: options }) };
}

export async function deliver(
  session: DeliverySession,
  attempt: Attempt,
  { seesPrompt = false } = {},
): Promise<StagedAnswer> {
  const staged = await stage(session, attempt);
  try {
    if (staged.answer) return await deliverDirectly(staged, staged.answer, session);
    const sent = await session.client.send(staged.request);
    if ('failure' in sent) return { staged, answer: sent, delivery: await staged.proveDelivery(undefined) };
    // The model's dialect is known, so text that merely looks like another family's markup is no leak.
    const dialects = [session.dialects.get(attempt.testCase.dialect) ?? []].flat();
    const context = { dialects, forClient: session.forClient };
    const judgement = judgeExchange(sent.exchange, { ...context, known: staged.known });
    const delivery = await staged.proveDelivery(judgement, {
      status: sent.exchange.status,
      async statusFor(request) {
        const twin = await session.client.send(request);
        return 'failure' in twin ? undefined : twin.exchange.status;
      },
    });
    // No rule may rely on a generation that was not shown to have happened.
    const sound = delivery.state === 'unproven' ? judgeExchange(sent.exchange, context) : judgement;
    const prompt = seesPrompt && delivery.state !== 'not-reached' ? await staged.seePrompt?.() : undefined;
    return { staged, answer: { ...sent, judgement: sound }, delivery, prompt };
  } finally {
    staged.release();
  }
}

export function stage({ target, client }: DeliverySession, attempt: Attempt): Promise<Staged> {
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

/** Waits out a rate limit, unless the model was asked: then the status may be the answer to its emission. */
export async function patiently(
  { client, inCompany }: DeliverySession,
  send: () => Promise<StagedAnswer>,
): Promise<StagedAnswer> {
  if (inCompany) return send();
  let sent!: StagedAnswer;
  const answer = async (): Promise<Answer | Silence> => {
    sent = await send();
    return sent.answer;
  };
  await client.outwaitBusy(answer, {
    ...BRIEFLY,
    // A bare 503 may as well be a target that is down, which the control case tells.
    mayRepeat: ({ status, headers }) =>
      sent.delivery.state === 'not-reached' && (status === 429 || 'retry-after' in headers),
  });
  return sent;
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
    const attempt = { ...variant, testCase, step: 0, request, hangsUp: false };
    const probe: HealthProbe = async () =>
      symptomIn(await patiently(session, () => deliver(session, attempt)));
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
