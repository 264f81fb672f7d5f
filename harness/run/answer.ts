import { missed } from '../judge/expect/expectations.ts';
import type { Finding, Unjudged } from '../judge/finding.ts';
import type { Judgement, RuleFinding } from '../judge/judgement.ts';
import type { Sent } from '../wire/client.ts';
import type { Exchange } from '../wire/exchange.ts';
import type { NoResponse, Received } from '../wire/send-request.ts';

const UNCLEAN_ENDINGS = {
  held: {
    message: 'Expected the response to end after its last event, but it stays open.',
    breaks: 'A client that reads to the end of the body waits until its own timeout.',
  },
  reset: {
    message: 'Expected the response to end cleanly, but the connection broke after the answer.',
    breaks: 'A client that reads to the end of the body throws, although it has the whole answer.',
  },
};
// These are about the key, the quota or the clock, never about the request.
const NOT_ABOUT_THE_REQUEST = [401, 402, 403, 407, 408, 429];
const NOT_IMPLEMENTED = 501;

/** An exchange, with its turn and what the rules found. */
export interface Answer extends Sent {
  exchange: Exchange & Received;
  judgement: Judgement;
}

export type Silence = Sent & NoResponse;

/** What a run holds against the target for one request. */
export interface Ruling {
  answer: Answer | Silence;
  findings: Finding[];
  unjudged?: Unjudged;
}

/** Why no response came or its status is no success, in a few words. */
export function troubleWith(answer: Answer | Silence): string | undefined {
  if ('failure' in answer) return answer.reason;
  const { status } = answer.exchange;
  const { error } = answer.judgement.turn;
  if (status >= 400) return `HTTP ${status}: ${error ? briefMessage(error) : 'no message'}`;
  return status >= 300 ? `HTTP ${status}, a redirect, which is never followed` : undefined;
}

/** The same, or the error that a success status hides. */
export function whyNoCompletion(answer: Answer | Silence): string | undefined {
  const trouble = troubleWith(answer);
  if (trouble !== undefined || 'failure' in answer) return trouble;
  const { error } = answer.judgement.turn;
  return error && `an error under HTTP ${answer.exchange.status}: ${briefMessage(error)}`;
}

function briefMessage({ message }: { message: string }): string {
  return message.replace(/\s+/g, ' ').slice(0, 300);
}

export function isBesideThePoint(status: number): boolean {
  return NOT_ABOUT_THE_REQUEST.includes(status) || (status >= 300 && status < 400);
}

export function isRefusal(status: number): boolean {
  return (status >= 400 && status < 500 && !isBesideThePoint(status)) || status === NOT_IMPLEMENTED;
}

export function toFinding({ aboutMeaning: _aboutMeaning, ...finding }: RuleFinding): Finding {
  return finding;
}

/** The findings that stand whatever the model wrote: those about the reply's form, and about its error. */
export function firmFindings({ judgement }: Answer): Finding[] {
  return judgement.findings
    .filter(({ rule, aboutMeaning }) => !aboutMeaning || rule.startsWith('error/'))
    .map(toFinding);
}

export function failedTwice(trouble: string | undefined): Finding {
  return missed(
    'expect/error',
    `Expected the request to be served or refused with a 4xx, but twice it got ${trouble}.`,
  );
}

/** Only a warning: the answer is all there, and the network or the clock may be the cause. */
export function uncleanEnding({ exchange: { ending }, judgement: { turn } }: Answer): Finding[] {
  if ((ending !== 'held' && ending !== 'reset') || turn.error || turn.finishReason === null) return [];
  return [{ ...missed('expect/error', ''), ...UNCLEAN_ENDINGS[ending], severity: 'warning', timing: true }];
}
