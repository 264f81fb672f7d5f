import type { Dialect } from '../../corpus/dialect.ts';
import { missed } from '../../judge/expect/expectations.ts';
import { blamesRefusal } from '../../judge/rule-catalogue.ts';
import type { VariantResult } from '../../results/format.ts';
import type { Attempt } from '../../routes/route.ts';
import {
  type Answer,
  failedTwice,
  isBesideThePoint,
  isRefusal,
  type Ruling,
  type Silence,
  toFinding,
  troubleWith,
} from '../answer.ts';
import type { Health } from '../health.ts';
import { type DeliverySession, deliver, type StagedAnswer } from './deliver.ts';
import { weighAnswer } from './expectation.ts';

export interface ReplaySession extends DeliverySession {
  health: Health;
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
  const sent = await deliver(session, attempt);
  const { staged, answer, delivery } = sent;
  const trouble = troubleWith(answer);
  const ruling = { attempt, ...sent, findings: [] };
  const unjudged = (verdict: 'skip' | 'error', reason: string): StepRuling => ({
    ...ruling,
    unjudged: { verdict, reason },
    endsCase: verdict === 'error',
  });
  const repeat = (): Promise<StepRuling> => runStep(session, attempt, binds, { isRepeat: true });
  const failedAsScripted = staged.known.end === 'error' && delivery.state === 'delivered';

  const symptom = mayBeDown(answer) ? await session.health.check(failedAsScripted) : undefined;
  if (symptom !== undefined) {
    const recovered = await session.health.recover(symptom);
    const isResting = failedAsScripted && !('failure' in answer) && answer.exchange.ending === 'complete';
    if (delivery.state !== 'delivered' && !afterHangUp) {
      if (!recovered || isRepeat) return unjudged('error', `the target is down: ${symptom}`);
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

  if ('failure' in answer) {
    if (answer.failure === 'limit') return unjudged('error', answer.reason);
    // A pooled connection may have closed just as it was used.
    if (!isRepeat) return repeat();
    if (delivery.state !== 'delivered') return unjudged('error', answer.reason);
    return {
      ...ruling,
      findings: [missed('expect/error', `Expected a response, but twice there was ${answer.reason}.`)],
    };
  }

  const { status } = answer.exchange;
  if (isBesideThePoint(status)) return unjudged('error', `${trouble}`);
  if (delivery.state === 'diverted') return unjudged('skip', delivery.reason);
  if (delivery.state === 'delivered' || delivery.state === 'unproven') {
    const dialect = session.dialects.get(attempt.testCase.dialect) as Dialect;
    const weighed = weighAnswer({ ...sent, answer }, attempt, dialect, binds);
    const isInDoubt = delivery.state === 'unproven' && weighed.matched === undefined;
    return isInDoubt ? unjudged('skip', delivery.reason) : { ...ruling, ...weighed };
  }

  const findings = answer.judgement.findings.map(toFinding);
  if (status >= 500 && !isRefusal(status)) {
    if (!isRepeat) return repeat();
    return { ...ruling, findings: [failedTwice(trouble), ...findings] };
  }
  if (findings.some(blamesRefusal)) return { ...ruling, findings };
  return unjudged(
    'skip',
    trouble ? `refused as unsupported (${trouble})` : 'the target answered without asking the model',
  );
}

function mayBeDown(answer: Answer | Silence): boolean {
  if ('failure' in answer) return true;
  const { status, ending } = answer.exchange;
  const { error, finishReason } = answer.judgement.turn;
  // Some servers break off a reply without a word when their parser fails.
  const brokeOff = status < 300 && (error !== undefined || finishReason === null);
  return status >= 500 || ending === 'reset' || brokeOff;
}
