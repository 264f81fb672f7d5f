import { setTimeout as sleep } from 'node:timers/promises';
import { missed } from '../judge/expect/expectations.ts';
import type { Finding } from '../judge/finding.ts';
import type { Attempt } from '../routes/route.ts';
import { sendRequest } from '../wire/send-request.ts';
import { type Line, requestBody } from './deliver.ts';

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
