import { missed } from '../judge/expect/expectations.ts';
import type { Finding } from '../judge/finding.ts';
import type { Answer } from './replay/deliver.ts';

/** What an HTTP status and the error beside it say went wrong, or undefined for a success. */
export function statusTrouble(status: number, error: { message: string } | undefined): string | undefined {
  if (status >= 400) return `HTTP ${status}: ${error ? briefMessage(error) : 'no message'}`;
  return status >= 300 ? `HTTP ${status}, a redirect, which is never followed` : undefined;
}

export function briefMessage({ message }: { message: string }): string {
  return message.replace(/\s+/g, ' ').slice(0, 300);
}

const ENDINGS = {
  held: {
    message: 'Expected the response to end after its last event, but it stays open.',
    breaks: 'A client that reads to the end of the body waits until its own timeout.',
  },
  reset: {
    message: 'Expected the response to end cleanly, but the connection broke after the answer.',
    breaks: 'A client that reads to the end of the body throws, although it has the whole answer.',
  },
};

/** Only a warning: the answer is all there, and the network or the clock may be the cause. */
export function uncleanEnding({ exchange: { ending }, judgement: { turn } }: Answer): Finding[] {
  if ((ending !== 'held' && ending !== 'reset') || turn.error || turn.finishReason === null) return [];
  return [{ ...missed('expect/error', ''), ...ENDINGS[ending], severity: 'warning', timing: true }];
}
