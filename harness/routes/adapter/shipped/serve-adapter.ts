import { createInterface } from 'node:readline';
import { messageOf } from '../../../support/callproof-error.ts';
import type { Adapter, LoopJob, ParseJob } from '../adapter.ts';

type Request = { id: number } & (
  | { op: 'describe' }
  | ({ op: 'parse' } & ParseJob)
  | ({ op: 'loop' } & LoopJob)
);

/** The child's side of the protocol: answers requests until the input ends. */
export async function serveAdapter(adapter: Adapter): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line) as Request;
    const reply = await answer(adapter, request).catch((error: unknown) => ({ error: messageOf(error) }));
    process.stdout.write(`${JSON.stringify({ id: request.id, ...reply })}\n`);
  }
}

async function answer(adapter: Adapter, request: Request): Promise<object | undefined> {
  if (request.op === 'describe') return adapter.describe();
  return request.op === 'parse' ? adapter.parse?.(request) : adapter.loop?.(request);
}
