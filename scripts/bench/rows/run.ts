import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { loadCorpus } from '../../../dist/corpus/load-corpus.js';
import { listen } from '../../../dist/support/http-server.js';
import { atMost, count, duration, type Figure, within } from '../figure.ts';
import { wallMs } from '../measure.ts';
import { post } from '../post.ts';
import { type Recorded, recordRun } from '../record-run.ts';
import { passingRun } from '../run-callproof.ts';

// Keys count up, and a longer one can add a digit to a token count.
const SIZE_TOLERANCE = 0.001;

export async function* run(): AsyncGenerator<Figure> {
  const corpus = loadCorpus();
  const { ms, cpuMs } = await passingRun(corpus.entries.length);
  const what = `The default run, ${count(corpus.entries.length)} cases`;
  yield { what, beside: `${duration(cpuMs)} of CPU time`, ...within(ms, 5000) };

  const { target, exchanges } = await recordRun(corpus);
  try {
    const staged = await Promise.all(exchanges.map(({ attempt }) => target.stage(attempt)));
    const requests = staged.map(({ request }) => JSON.stringify(request));
    const figure = { what: `The same, ${count(exchanges.length)} exchanges`, measured: duration(ms) };
    const bare = await bareLoop(target.endpoint.url, requests, exchanges);
    yield {
      ...figure,
      beside: `${duration(bare)} for a bare loop on the same server`,
      ...atMost(ms / bare, 3),
    };
    const floor = await onSavedBytes(requests, exchanges);
    yield { ...figure, beside: `${duration(floor)} for that loop on saved bytes`, ratio: ms / floor };
  } finally {
    await target.close();
  }
}

async function bareLoop(url: string, requests: string[], exchanges: Recorded[]): Promise<number> {
  const statuses: number[] = [];
  let size = 0;
  const ms = await wallMs(async () => {
    for (const request of requests) {
      const { status, blocks } = await post(url, request);
      statuses.push(status);
      for (const block of blocks) size += block.length;
    }
  });
  const expected = exchanges.reduce((sum, { bytes }) => sum + bytes.length, 0);
  assert(Math.abs(size / expected - 1) < SIZE_TOLERANCE, `The loop drained ${size} bytes, not ${expected}`);
  assert(
    exchanges.every(({ status }, index) => status === statuses[index]),
    'The loop got other statuses',
  );
  return ms;
}

async function onSavedBytes(requests: string[], exchanges: Recorded[]): Promise<number> {
  let next = 0;
  const server = await listen(
    createServer((request, response) => {
      const { status, bytes } = exchanges[next++] as Recorded;
      request.resume().once('end', () => response.writeHead(status).end(bytes));
    }),
  );
  return bareLoop(server.url, requests, exchanges).finally(server.close);
}
