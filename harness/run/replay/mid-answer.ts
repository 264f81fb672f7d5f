import { setTimeout as sleep } from 'node:timers/promises';
import { missed } from '../../judge/expect/expectations.ts';
import { type Finding, skipped, type Unjudged } from '../../judge/finding.ts';
import { judgeExchange } from '../../judge/judge-exchange.ts';
import { severityOf } from '../../judge/rule.ts';
import { streamIncremental } from '../../judge/rules/stream/incremental.ts';
import type { Attempt } from '../../routes/route.ts';
import { type DeliverySession, stage } from './deliver.ts';

const POLL_MS = 5;
// Long enough for the first events to be on their way to the client.
const LISTEN_MS = 20;
const TIME_TO_STOP_MS = 1000;
// The short one spares a sound target the wait, and the long one spares a busy machine the blame.
const PAUSES_MS = [100, 3000];

async function until(condition: () => boolean, signal: AbortSignal): Promise<void> {
  while (!condition()) await sleep(POLL_MS, null, { signal });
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

  try {
    await until(() => isOver || (isGenerating?.() ?? true), session.signal);
    await sleep(LISTEN_MS);
    leaving.abort();
    const deadline = performance.now() + TIME_TO_STOP_MS;
    await until(() => !isGenerating?.() || performance.now() > deadline, session.signal);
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

/** Lets the model pause after its text, to see whether any of that text reaches the client meanwhile. */
export async function pauseModel(session: DeliverySession, attempt: Attempt): Promise<Finding[] | Unjudged> {
  for (const pause of PAUSES_MS) {
    const staged = await stage(session, { ...attempt, hangsUp: true });
    try {
      if (!staged.resume) return skipped('undeliverable', 'this route cannot make the model pause');
      let isOver = false;
      const request = session.client.send(staged.request).finally(() => {
        isOver = true;
      });
      const waiting = async (): Promise<number> => {
        await until(() => isOver || (staged.isGenerating?.() ?? true), session.signal);
        await sleep(pause, null, { signal: session.signal });
        staged.resume?.();
        return performance.now();
      };
      const [sent, resumedAt] = await Promise.all([request, waiting()]);
      const sinceResuming = performance.now() - resumedAt;
      if ('failure' in sent) return skipped('unproven', sent.reason);
      const { turn, events } = judgeExchange(sent.exchange, { dialects: [] });
      const [first] = [...turn.growth.reasoning, ...turn.growth.content];
      const cameAt = first && events[first.event]?.ms;
      if (cameAt === undefined) return skipped('unproven', 'no text came from the model that paused');
      // Counted back from the end, so that a delay of ours can only lead to the longer pause.
      if ((events.at(-1)?.ms ?? 0) - cameAt > sinceResuming + 1) return [];
    } finally {
      staged.release();
    }
  }
  const message =
    'Expected the text to stream as the model wrote it, but none came until the model ended, three seconds later.';
  return [{ rule: streamIncremental.id, severity: severityOf(streamIncremental), message, timing: true }];
}
