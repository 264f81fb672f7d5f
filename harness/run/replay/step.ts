import type { Dialect } from '../../corpus/dialect.ts';
import { missed } from '../../judge/expect/expectations.ts';
import type { Attempt } from '../../routes/route.ts';
import type { Health } from '../health.ts';
import { deliver, type Line, type Trip, troubleWith } from './deliver.ts';
import { judgeTrip, type Ruling, toFinding } from './expectation.ts';

// These are about the key, the quota or the clock, never about the case.
const NOT_ABOUT_THE_CASE = [401, 402, 403, 407, 408, 429];
const NOT_IMPLEMENTED = 501;

export interface Session extends Line {
  health: Health;
  problem(message: string): void;
}

export interface StepRun extends Ruling {
  attempt: Attempt;
  trip: Trip;
  /** Set when the exchange could not be judged. */
  unjudged?: { verdict: 'skip' | 'error'; reason: string };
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
  session: Session,
  attempt: Attempt,
  binds: boolean,
  { isRepeat = false, afterHangUp = false }: Circumstances = {},
): Promise<StepRun> {
  const trip = await deliver(session, attempt);
  const { result, delivery } = trip;
  const trouble = troubleWith(trip);
  const run = { attempt, trip, findings: [] };
  const unjudged = (verdict: 'skip' | 'error', reason: string): StepRun => ({
    ...run,
    unjudged: { verdict, reason },
    endsCase: verdict === 'error',
  });
  const repeat = (): Promise<StepRun> => runStep(session, attempt, binds, { isRepeat: true });
  const failedAsScripted = trip.staged.known.end === 'error' && delivery.state === 'delivered';

  const symptom = mayBeDown(trip) ? await session.health.check(failedAsScripted) : undefined;
  if (symptom !== undefined) {
    const recovered = await session.health.recover(symptom);
    const isResting = failedAsScripted && !('failure' in result) && result.exchange.ending === 'complete';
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
      return { ...run, findings: [{ ...missed('expect/error', message), timing: true }], endsCase: true };
    }
  }

  if ('failure' in result) {
    if (result.failure === 'limit') return unjudged('error', result.reason);
    // A pooled connection may have closed just as it was used.
    if (!isRepeat) return repeat();
    if (delivery.state !== 'delivered') return unjudged('error', result.reason);
    return {
      ...run,
      findings: [missed('expect/error', `Expected a response, but twice there was ${result.reason}.`)],
    };
  }

  const { status } = result.exchange;
  if (NOT_ABOUT_THE_CASE.includes(status) || (status >= 300 && status < 400))
    return unjudged('error', `${trouble}`);
  if (delivery.state === 'diverted') return unjudged('skip', delivery.reason);
  if (delivery.state === 'delivered' || delivery.state === 'unproven') {
    const dialect = session.dialects.get(attempt.testCase.dialect) as Dialect;
    const ruling = judgeTrip(trip, result, attempt, dialect, binds);
    const isInDoubt = delivery.state === 'unproven' && ruling.matched === undefined;
    return isInDoubt ? unjudged('skip', delivery.reason) : { ...run, ...ruling };
  }

  const findings = result.judgement.findings.map(toFinding);
  if (status >= 500 && status !== NOT_IMPLEMENTED) {
    if (!isRepeat) return repeat();
    const message = `Expected a valid request to be served or refused with a 4xx, but twice it got ${trouble}.`;
    return { ...run, findings: [missed('expect/error', message), ...findings] };
  }
  if (findings.some(({ rule, severity }) => rule.startsWith('request/') && severity === 'error')) {
    return { ...run, findings };
  }
  return unjudged(
    'skip',
    trouble ? `refused as unsupported (${trouble})` : 'the target answered without asking the model',
  );
}

function mayBeDown({ result }: Trip): boolean {
  if ('failure' in result) return true;
  const { status, ending } = result.exchange;
  const { error, finishReason } = result.judgement.turn;
  // Some servers break off a reply without a word when their parser fails.
  const brokeOff = status < 300 && (error !== undefined || finishReason === null);
  return status >= 500 || ending === 'reset' || brokeOff;
}
