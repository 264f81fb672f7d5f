import assert from 'node:assert/strict';
import { loadCorpus } from '../../../dist/corpus/load-corpus.js';
import { atMost, count, duration, type Figure } from '../figure.ts';
import { wallMs } from '../measure.ts';
import { post } from '../post.ts';
import { type Recorded, recordRun } from '../record-run.ts';
import { passingRun } from '../run-callproof.ts';

// Keys count up, and a longer one can add a digit to a token count.
const SIZE_TOLERANCE = 0.001;

export async function* run(): AsyncGenerator<Figure> {
  const corpus = loadCorpus();
  const { ms, cpuMs, results } = await passingRun(corpus.entries.length);
  const passed = new Set(results.cases.filter(({ verdict }) => verdict === 'pass').map(({ id }) => id));
  const { target, exchanges } = await recordRun(corpus, passed);
  try {
    const staged = await Promise.all(exchanges.map(({ attempt }) => target.stage(attempt)));
    const requests = staged.map(({ request }) => JSON.stringify(request));
    const bare = await bareLoop(target.endpoint.url, requests, exchanges);
    yield {
      what: `The default run, ${count(passed.size)} cases in ${count(exchanges.length)} exchanges`,
      measured: `${duration(ms)} (${duration(cpuMs)} of CPU)`,
      beside: `${duration(bare)} for a bare loop on the same server`,
      ...atMost(ms / bare, 1.2),
    };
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
  const expected = exchanges.reduce((sum, { length }) => sum + length, 0);
  assert(Math.abs(size / expected - 1) < SIZE_TOLERANCE, `The loop drained ${size} bytes, not ${expected}`);
  assert(
    exchanges.every(({ status }, index) => status === statuses[index]),
    'The loop got other statuses',
  );
  return ms;
}
