import type { Step } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';
import { missed } from '../../judge/expect/expectations.ts';
import { type SkipKind, skipped } from '../../judge/finding.ts';
import type { VariantResult } from '../../results/format.ts';
import type { Attempt, Staged } from '../../routes/route.ts';
import { APIS } from '../../wire/apis.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import {
  type Answer,
  failedTwice,
  isBesideThePoint,
  isRefusal,
  type Ruling,
  type Silence,
  toFinding,
  troubleWith,
  whyNoCompletion,
} from '../answer.ts';
import type { Health } from '../health.ts';
import { ruleOnRefusal } from '../refusal.ts';
import { type DeliverySession, deliver, patiently, type StagedAnswer } from './deliver.ts';
import { weighAnswer } from './expectation.ts';

export interface ReplaySession extends DeliverySession {
  health: Pick<Health, 'lost' | 'check' | 'recover'>;
}

export interface StepRuling extends Ruling, StagedAnswer, Pick<VariantResult, 'matched' | 'expected'> {
  attempt: Attempt;
  /** More requests of this case would only break the target or wait again. */
  endsCase?: boolean;
}

interface Circumstances {
  isRepeat?: boolean;
  /** A client has just hung up on this case, so a target that is now down was broken by it. */
  afterHangUp?: boolean;
}

/** Sends one request of a case, and decides whether what came back may be held against the target. */
export async function runStep(
  session: ReplaySession,
  attempt: Attempt,
  binds: boolean,
  { isRepeat = false, afterHangUp = false }: Circumstances = {},
): Promise<StepRuling> {
  const sent = await patiently(session, () => deliver(session, attempt, { seesPrompt: true }));
  const { staged, answer, delivery } = sent;
  const trouble = troubleWith(answer);
  const ruling = { attempt, ...sent, findings: [] };
  const skip = (kind: SkipKind, reason: string): StepRuling => ({
    ...ruling,
    unjudged: skipped(kind, reason),
  });
  const error = (reason: string): StepRuling => ({
    ...ruling,
    unjudged: { verdict: 'error', reason },
    endsCase: true,
  });
  const repeat = (): Promise<StepRuling> => runStep(session, attempt, binds, { isRepeat: true });
  const failedAsScripted = staged.known.end === 'error' && delivery.state === 'delivered';

  const symptom = mayBeDown(answer) ? await session.health.check(failedAsScripted) : undefined;
  if (symptom !== undefined) {
    if (
      delivery.state !== 'delivered' &&
      !afterHangUp &&
      !('failure' in answer) &&
      isRefusal(answer.exchange.status)
    ) {
      // It is up and turns everything away, so its set-up or its key has changed, which no restart mends.
      session.health.lost = symptom;
      return error(`the target now refuses the control case too: ${symptom}`);
    }
    const recovered = await session.health.recover(symptom);
    const isResting = failedAsScripted && !('failure' in answer) && answer.exchange.ending === 'complete';
    if (delivery.state !== 'delivered' && !afterHangUp) {
      if (!recovered || isRepeat) return error(`the target is down: ${symptom}`);
      const repeated = await repeat();
      // No case can be blamed, but a run in which the target went down is no success.
      if (!repeated.endsCase) {
        session.problem(
          `The target was down when ${attempt.testCase.id} was sent, and was restarted. See its log.`,
        );
      }
      return repeated;
    }
    if (!isResting) {
      const message = `Expected the target to go on working, but after this case the control case failed: ${symptom}.`;
      return { ...ruling, findings: [{ ...missed('expect/error', message), timing: true }], endsCase: true };
    }
  }

  const { emission, expect } = attempt.testCase.steps[attempt.step] as Step;
  const errorOutcome = expect.findIndex((outcome) => outcome.error);
  // A target may pass the break on: a client throws then, as it would with no target in between.
  if (failedAsScripted && emission.drops_connection && errorOutcome >= 0 && brokeConnection(answer))
    return { ...ruling, matched: errorOutcome };

  if ('failure' in answer) {
    if (answer.failure === 'limit') return error(answer.reason);
    // A pooled connection may have closed just as it was used.
    if (!isRepeat) return repeat();
    if (delivery.state !== 'delivered') return error(answer.reason);
    return {
      ...ruling,
      findings: [missed('expect/error', `Expected a response, but twice there was ${answer.reason}.`)],
    };
  }

  const { status } = answer.exchange;
  if (isBesideThePoint(status)) return error(`${trouble}`);
  if (delivery.state === 'diverted') return skip(delivery.kind ?? 'undeliverable', delivery.reason);
  if (delivery.state === 'forbidden')
    return { ...ruling, findings: [missed('expect/tool-calls', delivery.reason)] };
  if (delivery.state === 'delivered' || delivery.state === 'unproven') {
    const dialect = session.dialects.get(attempt.testCase.dialect) as Dialect;
    const weighed = weighAnswer({ ...sent, answer }, attempt, dialect, binds, session.forClient);
    const isInDoubt = delivery.state === 'unproven' && weighed.matched === undefined;
    return isInDoubt ? skip(delivery.kind ?? 'unproven', delivery.reason) : { ...ruling, ...weighed };
  }

  if (status >= 500 && !isRefusal(status)) {
    return isRepeat
      ? { ...ruling, findings: [failedTwice(trouble), ...answer.judgement.findings.map(toFinding)] }
      : repeat();
  }
  if (whyNoCompletion(answer) === undefined)
    return skip('unproven', 'the target answered without asking the model');
  return {
    ...ruling,
    ...ruleOnRefusal(answer, await refusedRequest(session, attempt, staged), session),
  };
}

/** The case's request, less the optional fields that were not what the target refused. */
async function refusedRequest(
  session: ReplaySession,
  attempt: Attempt,
  staged: Staged,
): Promise<ChatRequest> {
  const isUsualModel = staged.request.model === session.target.description.model;
  // The control case does not ask to see reasoning, so that may be what was refused.
  const shown = Object.keys(APIS[session.client.api].showReasoning ?? {}).map((name) => [
    name,
    staged.request[name],
  ]);
  const { stream_options, ...plain }: ChatRequest = {
    ...attempt.request,
    ...Object.fromEntries(shown.filter(([, value]) => value !== undefined)),
    ...(isUsualModel && { model: undefined }),
  };
  if (!stream_options) return plain;
  const { answer, delivery } = await deliver(session, { ...attempt, request: plain });
  const isStillRefused =
    delivery.state === 'not-reached' && !('failure' in answer) && whyNoCompletion(answer);
  return isStillRefused ? plain : { ...plain, stream_options };
}

function brokeConnection(answer: Answer | Silence): boolean {
  if ('failure' in answer) return answer.failure === 'connection';
  const { error, finishReason } = answer.judgement.turn;
  return answer.exchange.ending === 'reset' && !error && finishReason === null;
}

function mayBeDown(answer: Answer | Silence): boolean {
  if ('failure' in answer) return true;
  const { status, ending } = answer.exchange;
  const { error, finishReason } = answer.judgement.turn;
  // Some servers break off a reply without a word when their parser fails.
  const brokeOff = status < 300 && (error !== undefined || finishReason === null);
  return status >= 500 || isRefusal(status) || ending === 'reset' || brokeOff;
}
