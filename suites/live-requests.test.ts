import { createServer } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { listen } from '../harness/support/http-server.ts';
import { fetchRaw } from '../harness/wire/send-request.ts';
import { live, mockServer, OSLO, scenarioOn } from './live.fixture.ts';

test('requests carry the headers, the extra fields and a token limit, and the results hide the values', async () => {
  const headers = { 'X-Team': 'team-secret-1', Authorization: 'Token other-secret-2' };
  const result = await scenarioOn(
    'text/plain',
    { content: 'team-secret-1 and other-secret-2' },
    { headers, extra_body: { top_k: 5 } },
    { apiKey: 'unused-key' },
  );
  expect(result.seen[0].headers).toMatchObject({
    'x-team': 'team-secret-1',
    authorization: 'Token other-secret-2',
  });
  expect(result.seen[0].body).toMatchObject({ model: 'mock', top_k: 5, max_tokens: 2048 });
  expect(JSON.stringify(result.results)).not.toMatch(/secret-\d/);
});

test('a model that refuses max_tokens is sent max_completion_tokens', async () => {
  const server = await mockServer((body) => ('max_tokens' in body ? { status: 400 } : undefined));
  expect((await live(server.url, 'text/plain')).status).toBe('passed');
  expect(server.seen.at(-1).body.max_completion_tokens).toBe(2048);
});

test('a plain request that fails is one problem with the set-up, and no finding', async () => {
  const server = await mockServer(() => ({ status: 401, message: 'Wrong key' }));
  const results = await live(server.url, 'text/*');
  expect(results.problems).toEqual([expect.stringMatching(/HTTP 401: Wrong key.*CALLPROOF_API_KEY/)]);
  expect([results.status, results.summary.error, server.seen.length]).toEqual(['inconclusive', 3, 1]);
});

test.each([429, 503])('Retry-After on %i is waited out', async (status) => {
  const result = await scenarioOn('usage/asked', (_, count) =>
    count === 2 ? { status, headers: { 'retry-after': '0.3' } } : undefined,
  );
  expect(result.verdict).toBe('pass');
  expect(result.seen[1].at - result.seen[0].at).toBeGreaterThan(290);
});

test('a server that stays busy is an error, never a failure', async () => {
  const busy = (seconds) => (body) =>
    body.stream ? { status: 429, headers: { 'retry-after': seconds } } : undefined;
  const brief = await scenarioOn('usage/asked', busy('0'));
  expect([brief.verdict, brief.seen.filter(({ body }) => body.stream).length]).toEqual(['error', 5]);
  const long = await scenarioOn('usage/asked', busy('86400'));
  expect([long.verdict, long.seen.filter(({ body }) => body.stream).length]).toEqual(['error', 1]);
});

test('concurrency is reached and never passed', async () => {
  let [open, most] = [0, 0];
  await scenarioOn(
    'text/plain',
    async () => {
      most = Math.max(most, ++open);
      while (most < 3) await sleep(5);
      await sleep(10);
      open--;
    },
    { repeat: 6, concurrency: 3 },
  );
  expect(most).toBe(3);
});

test('a request budget holds under concurrency, and what it left out is skipped', async () => {
  const server = await mockServer(() => undefined);
  const results = await live(server.url, 'text/*', { request_budget: 3, concurrency: 4, repeat: 5 });
  expect([server.seen.length, results.live.requests, results.status]).toEqual([3, 3, 'inconclusive']);
  expect(results.cases.map(({ verdict }) => verdict)).toEqual(['pass', 'skip', 'skip']);
  expect(results.problems).toEqual(['Stopped after 2 of 30 trials: the budget of 3 requests is spent.']);
});

test('a token budget holds even if every answer uses its whole limit', async () => {
  const server = await mockServer((body) => ({ content: 'So', tokens: body.max_tokens, finish: 'length' }));
  const results = await live(server.url, 'text/long', {
    token_budget: 1000,
    max_tokens: 100,
    repeat: 20,
    concurrency: 2,
  });
  const used = server.seen.reduce((sum, { body }) => sum + 20 + body.max_tokens, 0);
  expect([results.live.tokens, used > 500, used <= 1000]).toEqual([used, true, true]);
});

test('streams are timed, and a held-back call gives no speed', async () => {
  const text = await scenarioOn('usage/asked', {
    reasoning: 'So.',
    content: 'Hello.',
    tokens: 11,
    pause: 100,
  });
  expect(text.live.speed.firstTokenMs.median).toBeGreaterThan(95);
  expect(text.live.speed.firstCallMs).toBeUndefined();
  const call = await scenarioOn('tool-choice/default', { content: 'So.', calls: [OSLO], pause: 100 });
  expect(call.live.speed).toMatchObject({ firstCallMs: { count: 1 } });
  expect(call.live.speed.firstCallMs.median).toBeGreaterThan(195);
  expect(call.live.speed.tokensPerSecond).toBeUndefined();
});

test('a run of errors ends the run, and a silent server is an error', async () => {
  const result = await scenarioOn('usage/asked', (body) => (body.stream ? { status: 502 } : undefined), {
    repeat: 20,
  });
  expect([result.verdict, result.live.trials.length]).toEqual(['error', 5]);
  expect(result.results.problems).toEqual([expect.stringContaining('Gave up after 5 trials')]);
  const silent = await scenarioOn('usage/asked', (body) => (body.stream ? () => {} : undefined), {
    timeout: 1,
  });
  expect([silent.verdict, silent.reason]).toEqual(['error', 'timed out: nothing came for 1 s']);
});

test('an endpoint with a proxy is reached through it', async () => {
  const server = await mockServer(() => undefined);
  const tunnels = [];
  const sockets = [];
  const proxy = await listen(
    createServer().on('connect', (request, client) => {
      tunnels.push(request.url);
      const onward = connect(server.port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
      sockets.push(client, onward);
      client.pipe(onward).pipe(client);
    }),
  );
  const endpoint = { url: server.url, idleMs: 5000, proxy: new URL(proxy.url).origin };
  const exchange = await fetchRaw(endpoint, '/chat/completions', { messages: [] });
  for (const socket of sockets) socket.destroy();
  await proxy.close();
  expect([exchange.status, tunnels]).toEqual([200, [`127.0.0.1:${server.port}`]]);
});
