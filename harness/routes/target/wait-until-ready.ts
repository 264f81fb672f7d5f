import { setTimeout as sleep } from 'node:timers/promises';
import { type Endpoint, fetchRaw } from '../../wire/send-request.ts';

const POLL_MS = 50;
const PROBE_MS = 2000;
const STILL_LOADING = [502, 503];

/**
 * With `readyPath`, ready means a 200 from that path. Otherwise any answer from `/models` will do but
 * "not yet", since a server need not have that route.
 */
export async function isReady(endpoint: Endpoint, readyPath: string | undefined): Promise<boolean> {
  const url = readyPath === undefined ? endpoint.url : new URL(endpoint.url).origin;
  const received = await fetchRaw({ ...endpoint, url, idleMs: PROBE_MS }, readyPath ?? '/models');
  if ('failure' in received) return received.failure === 'limit' && readyPath === undefined;
  return readyPath === undefined ? !STILL_LOADING.includes(received.status) : received.status === 200;
}

export async function waitUntilReady(
  endpoint: Endpoint,
  readyPath: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  while (!(await isReady(endpoint, readyPath))) await sleep(POLL_MS, null, { signal });
}
