import { missed } from '../judge/expect/expectations.ts';
import type { Finding } from '../judge/finding.ts';
import type { Answer } from './deliver.ts';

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
