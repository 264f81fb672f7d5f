import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadCorpus, selectCases } from '../harness/corpus/load-corpus.ts';
import { runCorpus } from '../harness/run/replay/replay.ts';
import { callproof, scratch } from './callproof.fixture.ts';
import { prose, readResults, startGateway } from './gateway.fixture.ts';
import { corpusOf } from './misbehaving.fixture.ts';

const WORDS = ['amber', 'birch', 'cedar', 'delta', 'ember', 'fjord'];
const CASES = Object.fromEntries(WORDS.map((word) => [word, prose(`${word} is ${word} and stays ${word}`)]));
const corpus = loadCorpus(corpusOf(CASES));
const ALL_PASS = ['passed', WORDS.map(() => 'pass')];

const rulesIn = ({ cases }) => [
  ...new Set(cases.flatMap(({ findings }) => findings.map(({ rule }) => rule))),
];
const standing = ({ status, cases }) => [status, cases.map(({ verdict }) => verdict)];

async function run(target, options = {}) {
  const logPath = join(scratch(), 'target.log');
  return runCorpus({ corpus, cases: corpus.cases, target, api: 'chat', seed: 1, logPath, ...options });
}

/** `handle` also gets `load`, which tells how many requests the gateway has in hand. */
async function through(handle, settings = {}, options = {}) {
  let [load, peak] = [0, 0];
  const gateway = await startGateway(async (exchange) => {
    peak = Math.max(peak, ++load);
    await Promise.resolve(handle({ ...exchange, load: () => load })).finally(() => load--);
  });
  onTestFinished(gateway.close);
  const target = { via: 'gateway', url: gateway.url, upstream_port: gateway.upstreamPort, ...settings };
  return { ...(await run(target, options)), peak };
}

/** Keeps the upstream's last stream in one place, which all that are in hand together then read. */
function sharingState() {
  const asking = new Set();
  let latest;
  return async ({ body, ask, relay, response }) => {
    if (!body.stream) return relay();
    const own = ask().then((reply) => {
      latest = reply;
    });
    asking.add(own);
    await own;
    await Promise.all(asking);
    response.writeHead(200, { 'content-type': latest.type }).end(latest.text);
  };
}

test('results and their order do not depend on the concurrency', async () => {
  const builtIn = loadCorpus();
  const cases = selectCases(builtIn, { only: ['hermes/{parallel,reasoning,error,cancel,tool-round}*'] });
  const [serial, parallel] = await Promise.all(
    [1, 8].map(async (concurrency) => {
      const results = await run({ concurrency }, { corpus: builtIn, cases, fault: 'no-call-ids' });
      const variants = (result) =>
        result.variants.map(({ split, verdict, evidence }) => [split, verdict, evidence?.pieces]);
      return results.cases.map((result) => [result.id, result.verdict, result.findings, variants(result)]);
    }),
  );
  expect(new Set(serial.map(([, verdict]) => verdict))).toEqual(new Set(['pass', 'fail']));
  expect(parallel).toEqual(serial);
});

test.each([
  [1, 1],
  [undefined, 2],
  [3, 3],
])('with a concurrency of %s, a running gateway has %i requests at most', async (concurrency, peak) => {
  const results = await through(({ relay }) => sleep(5).then(() => relay()), { concurrency });
  expect([standing(results), results.peak]).toEqual([ALL_PASS, peak]);
});

describe.each([undefined, 4])('with a concurrency of %s', (concurrency) => {
  test('shared state is stream/isolated and nothing else, and names the other request', async () => {
    const results = await through(sharingState(), { concurrency });
    expect([results.status, rulesIn(results)]).toEqual(['failed', ['stream/isolated']]);
    const { id, findings } = results.cases.find(({ verdict }) => verdict === 'fail');
    expect(WORDS.filter((word) => word !== id)).toEqual(expect.arrayContaining(findings[0].beside));
    expect(findings[0].message).toContain(`beside ${findings[0].beside[0]}`);
  });

  test('a gateway that queues has no fault', async () => {
    let queue = Promise.resolve();
    const queueing = ({ relay }) => {
      queue = queue.then(() => relay());
      return queue;
    };
    expect(standing(await through(queueing, { concurrency }))).toEqual(ALL_PASS);
  });

  test.each([
    [429, 'Slow down'],
    [503, 'Not now'],
    [500, 'The server is busy'],
  ])('a gateway that sheds load with a %i has no fault', async (status, message) => {
    let refused = 0;
    const shedding = async ({ load, relay, refuse }) => {
      if (load() === 1) return sleep(3).then(() => relay());
      refused++;
      refuse(status, message);
    };
    expect(standing(await through(shedding, { concurrency }))).toEqual(ALL_PASS);
    expect(refused).toBeGreaterThan(0);
  });

  test.each([3, 7])('a gateway that spoils one stream in %i is not accused of cross-talk', async (period) => {
    let streams = 0;
    const flaky = ({ body, relay }) =>
      relay((text) =>
        body.stream && ++streams % period === 0 ? text.replace('"content":""', '"content":"?"') : text,
      );
    const results = await through(flaky, { concurrency });
    expect(results.status).toBe('failed');
    expect(rulesIn(results)).not.toContain('stream/isolated');
  });
});

test('with a concurrency of 1, shared state does not show', async () => {
  expect(standing(await through(sharingState(), { concurrency: 1 }))).toEqual(ALL_PASS);
});

test('a rate limit is waited out', async () => {
  let requests = 0;
  const limiting = ({ relay, refuse }) => (++requests % 20 === 0 ? refuse(429, 'Slow down') : relay());
  expect(standing(await through(limiting))).toEqual(ALL_PASS);
});

describe('a gateway that dies of one case', () => {
  const script = `
    const [port, upstream] = process.argv.slice(2);
    require('node:http').createServer(async (request, response) => {
      if (request.method === 'GET') return response.end('{}');
      const body = Buffer.concat(await request.toArray());
      const reply = await fetch(upstream + '/chat/completions', { method: 'POST', body });
      const text = await reply.text();
      if (text.includes('cedar')) process.exit(1);
      setTimeout(() => response.writeHead(200, { 'content-type': reply.headers.get('content-type') }).end(text), 10);
    }).listen(port, '127.0.0.1');`;

  test('is restarted, and only that case fails', async () => {
    const start = `node ${join(scratch({ 'proxy.cjs': script }), 'proxy.cjs')} {port} {upstream}`;
    const { cases, problems } = await run({ via: 'gateway', start, concurrency: 4 });
    expect(cases.filter(({ verdict }) => verdict !== 'pass').map(({ id, verdict }) => [id, verdict])).toEqual(
      [['cedar', 'fail']],
    );
    expect(problems).toEqual([]);
  });

  test('blames no case in company if it cannot be restarted', async () => {
    let isDead = false;
    const dying = async ({ ask, response }) => {
      const { type, text } = await ask();
      isDead ||= text.includes('cedar');
      await sleep(5);
      if (isDead) response.destroy();
      else response.writeHead(200, { 'content-type': type }).end(text);
    };
    const results = await through(dying, { concurrency: 4 });
    expect([results.status, rulesIn(results)]).toEqual(['inconclusive', []]);
    expect(results.problems[0]).toMatch(/cedar.* ran side by side.*--concurrency 1/);
  });
});

test('an interrupted run keeps what was judged, and blames nothing that was under way', async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  const results = await through(({ relay }) => relay(), { concurrency: 3 }, options);
  expect(results.problems).toEqual([expect.stringContaining('Interrupted')]);
  expect(new Set(results.cases.map(({ verdict }) => verdict))).toEqual(new Set(['pass']));
});

test('one case alone shows cross-talk beside the control case, and its command repeats that', async () => {
  const [first, second] = [scratch(), scratch()];
  await callproof(['run', '--fault', 'stream/isolated', '--only', 'hermes/single-call', '--out', first]);
  await callproof([...readResults(first).cases[0].command.split(' ').slice(3), '--out', second]);
  expect([first, second].map((out) => rulesIn(readResults(out)))).toEqual([
    ['stream/isolated'],
    ['stream/isolated'],
  ]);
});
