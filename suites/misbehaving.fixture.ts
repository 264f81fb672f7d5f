import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { loadCorpus } from '../harness/corpus/load-corpus.ts';
import { runCorpus } from '../harness/run/replay/replay.ts';
import { scratch } from './callproof.fixture.ts';
import { prose, startGateway } from './gateway.fixture.ts';

export const MIB = 2 ** 20;

export function corpusOf(cases) {
  return scratch(Object.fromEntries(Object.entries(cases).map(([id, body]) => [`${id}.yaml`, body])));
}

/** A case that a test gateway tells from the control case by its `seed`. */
export function marked(mode, fields = {}) {
  return prose('Hi', { request: { seed: 1 }, modes: [mode], ...fields });
}

/**
 * Runs `cases` in this process, which is quicker than the command. `misbehave` answers one request of
 * each marked case: the buffered one, or the one stream that asks for no usage.
 */
export async function runAgainst(misbehave, cases, { timeout = 60, query = '', ...options } = {}) {
  const gateway = await startGateway((exchange) =>
    exchange.body.seed && !exchange.body.stream_options ? misbehave(exchange) : exchange.relay(),
  );
  onTestFinished(gateway.close);
  const corpus = loadCorpus(corpusOf(cases));
  const results = await runCorpus({
    corpus,
    cases: corpus.cases,
    target: { via: 'gateway', url: gateway.url + query, upstream_port: gateway.upstreamPort, timeout },
    api: 'chat',
    seed: 1,
    logPath: join(scratch(), 'target.log'),
    ...options,
  });
  return { results, cases: Object.fromEntries(results.cases.map((result) => [result.id, result])) };
}

/** Writes `text` again and again, as fast as it is read, until the reader leaves. */
export async function flood(response, text, times = Number.POSITIVE_INFINITY) {
  const gone = new AbortController();
  response.once('close', () => gone.abort());
  const block = Buffer.from(text);
  for (let sent = 0; sent < times && !gone.signal.aborted; sent++) {
    if (!response.write(block)) await once(response, 'drain', { signal: gone.signal }).catch(() => {});
  }
}
