import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { upstreamBackend } from '../harness/reference/backends/upstream-backend.ts';
import { playing } from '../harness/reference/reference.fixture.ts';
import { startReferenceServer } from '../harness/reference/start-reference-server.ts';
import { readResults } from '../harness/results/read-results.ts';
import { listen, readBody } from '../harness/support/http-server.ts';
import { callproof, scratch } from './callproof.fixture.ts';

/** A sound gateway, except that on Messages it names another city. `seen` has the headers of its requests. */
async function gateway() {
  const spare = await listen(createServer());
  await spare.close();
  const inner = await startReferenceServer({
    backend: upstreamBackend({ url: spare.url }),
    dialect: 'hermes',
  });
  const seen = new Map();
  const outer = await listen(
    createServer(async (request, response) => {
      seen.set(request.url, request.headers);
      const reply = await fetch(new URL(request.url, inner.url), {
        method: 'POST',
        body: await readBody(request, 2 ** 20),
      });
      const text = await reply.text();
      response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') });
      response.end(request.url.endsWith('/messages') ? text.replace(/(?<=city\W+)Oslo/g, 'Rome') : text);
    }),
  );
  onTestFinished(() => Promise.all([inner.close(), outer.close()]));
  return {
    seen,
    flags: [
      '--via',
      'gateway',
      '--url',
      outer.url,
      '--upstream-port',
      String(spare.port),
      '--model',
      'callproof',
    ],
  };
}

test('one run covers several APIs, shows where they differ, and keeps a baseline for each', async () => {
  const { seen, flags } = await gateway();
  const out = scratch();
  const baseline = join(out, 'known.yaml');
  const only = ['--only', 'hermes/single-call', 'hermes/prose-only', 'hermes/two-choices'];
  const run = (...more) =>
    callproof(['run', ...flags, ...only, '--out', out, ...more], {
      env: { CALLPROOF_API_KEY: 'a-key-of-the-test' },
    });

  const both = await run('--api', 'chat', '--api', 'messages', '--baseline', baseline, '--update-baseline');
  expect(both.code, both.stdout + both.stderr).toBe(0);
  expect(both.stdout).toMatch(
    /Anthropic Messages differs from Chat Completions in 1 case\n.*single-call.*"Oslo".*"Rome"/,
  );
  expect(both.stdout).toContain(
    '2 of 3 judged on every API (3 on Chat Completions, 2 on Anthropic Messages)',
  );
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain('Where the APIs differ');
  const { apis, cases } = readResults(join(out, 'results.json'));
  expect(apis).toEqual(['chat', 'messages']);
  expect(
    cases.map(({ id, verdict, apis: each }) => [id, verdict, ...each.map((one) => one.verdict)]).sort(),
  ).toEqual([
    ['hermes/prose-only', 'pass', 'pass', 'pass'],
    ['hermes/single-call', 'fail', 'pass', 'fail'],
    ['hermes/two-choices', 'pass', 'pass', 'skip'],
  ]);
  expect(seen.get('/v1/messages')).toMatchObject({
    'anthropic-version': '2023-06-01',
    'x-api-key': 'a-key-of-the-test',
  });
  expect(seen.get('/v1/chat/completions')).not.toHaveProperty('x-api-key');

  expect(parse(readFileSync(baseline, 'utf8')).apis).toEqual({
    chat: { failures: [], judged: ['hermes/prose-only', 'hermes/single-call', 'hermes/two-choices'] },
    messages: {
      failures: [expect.objectContaining({ case: 'hermes/single-call', rule: 'expect/tool-calls' })],
      judged: ['hermes/prose-only', 'hermes/single-call'],
    },
  });
  for (const api of ['chat', 'messages'])
    expect((await run('--api', api, '--baseline', baseline)).code).toBe(0);
});

test('a live run on several APIs keeps to one budget', async () => {
  const server = await startReferenceServer({ backend: playing(['Hello.']), dialect: 'hermes' });
  onTestFinished(server.close);
  const out = scratch();
  const flags = [
    '--via',
    'live',
    '--url',
    server.url,
    '--only',
    'live/usage/asked',
    '--repeat',
    '2',
    '--out',
    out,
  ];
  const run = async (...more) => {
    await callproof(['run', ...flags, '--api', 'chat', 'messages', ...more]);
    return readResults(join(out, 'results.json'));
  };
  const { live, cases } = await run();
  expect(cases[0].apis.map(({ verdict }) => verdict)).toEqual(['pass', 'pass']);
  expect((await run('--request-budget', String(live.requests - 1))).live.requests).toBe(live.requests - 1);
});
