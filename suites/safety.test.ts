import { execFileSync } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readdirSync, readFileSync } from 'node:fs';
import { Server } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadCorpus } from '../harness/corpus/load-corpus.ts';
import { upstreamBackend } from '../harness/reference/backends/upstream-backend.ts';
import { mockUpstream, playing, serve } from '../harness/reference/reference.fixture.ts';
import { failingCase } from '../harness/report/results.fixture.ts';
import { apiKeyFor } from '../harness/routes/target/endpoint.ts';
import { resultKeeper } from '../harness/run/keeper.ts';
import { runCorpus } from '../harness/run/replay/replay.ts';
import { sendJson } from '../harness/support/http-server.ts';
import { shellQuote } from '../harness/support/text.ts';
import { ScriptedModel } from '../harness/upstream/scripted-model.ts';
import { callproof, scratch } from './callproof.fixture.ts';
import { backendCall, GET_TIDE, plainRelay, prose, runCases, startGateway } from './gateway.fixture.ts';
import { corpusOf, marked, runAgainst } from './misbehaving.fixture.ts';

// The promises of docs/limits.md that nothing-lost, fuzz, misbehaving-* and the other suites do not hold.

// Its parts are short and unlike anything else, so that a leak shows however it is escaped.
const KEY = `Qx1vz"Qx2vz\\Qx3vz/Qx4vz<Qx5vz&Qx6vz'Qx7vz`;
const URL_KEY = 'Qx8vzQx9vz';
const LEAK = /Qx\dvz/;

test('servers listen on 127.0.0.1, and a run connects to nothing but its target', async () => {
  const listening = vi.spyOn(Server.prototype, 'listen');
  const origins = new Set();
  const note = ({ request }) => origins.add(request.origin);
  subscribe('undici:request:create', note);
  onTestFinished(() => {
    unsubscribe('undici:request:create', note);
    listening.mockRestore();
  });
  const corpus = loadCorpus(corpusOf({ a: prose('Hi') }));
  const logPath = join(scratch(), 'target.log');
  const results = await runCorpus({ corpus, cases: corpus.cases, target: {}, api: 'chat', seed: 1, logPath });
  expect([...origins]).toEqual([new URL(results.target.url).origin]);

  await runAgainst(plainRelay, { a: prose('Hi') });
  await serve(playing([]));
  expect(new Set(listening.mock.calls.map(([, host]) => host))).toEqual(new Set(['127.0.0.1']));
});

test('a key that a target echoes, and one in its URL, are in no file and no output', async () => {
  const echo = async ({ body, request, response, relay, refuse }) => {
    if (request.headers.authorization !== `Bearer ${KEY}`) return refuse(401, 'no key');
    const inJson = JSON.stringify(KEY).slice(1, -1);
    if (body.seed === 1) return refuse(400, `${KEY} may not ask for ${request.url}`);
    if (body.seed === 2) return relay((text) => text.replace('Hi', inJson));
    if (body.seed === 3) return relay((text) => text.replace('"id":"a"', `"id":"${inJson}"`));
    if (body.seed === 4)
      return response
        .writeHead(500)
        .end(
          `<p>${KEY.replace('&', '&amp;').replace('<', '&lt;').replace('"', '&quot;').replace("'", '&#39;')}</p>`,
        );
    if (body.seed === 5) Object.assign(body, { tools: undefined, metadata: { id: KEY, status: KEY } });
    return relay();
  };
  const gateway = await startGateway(echo);
  onTestFinished(gateway.close);
  const seeded = (seed, fields = {}) =>
    marked('buffered', { request: { seed, tools: [GET_TIDE] }, ...fields });
  const cases = {
    refusal: seeded(1),
    content: seeded(2),
    id: seeded(3, { emission: { calls: [backendCall('a')] } }),
    page: seeded(4),
    upstream: seeded(5, { upstream: { tools: true } }),
  };
  const target = {
    via: 'gateway',
    api_key_env: 'MY_KEY',
    upstream_port: gateway.upstreamPort,
    version: 'echo "$MY_KEY" >&2',
  };
  const folder = scratch({ 'target.yaml': target });
  const run = await runCases(
    cases,
    [
      '--target',
      'target.yaml',
      '--url',
      `${gateway.url}?api_key=${URL_KEY}`,
      '--baseline',
      'known.yaml',
      '--update-baseline',
    ],
    { env: { MY_KEY: KEY }, cwd: folder },
  );
  expect(run.verdicts).toEqual({
    refusal: 'skip',
    content: 'fail',
    id: 'fail',
    page: 'fail',
    upstream: 'fail',
  });
  const files = [...readdirSync(run.out).map((name) => join(run.out, name)), join(folder, 'known.yaml')];
  expect(files).toHaveLength(5);
  for (const file of files)
    expect(readFileSync(file, 'utf8').match(/.{0,60}Qx\dvz.{0,60}/)?.[0], file).toBeUndefined();
  expect(readFileSync(join(run.out, 'target.log'), 'utf8')).toContain('[API key]');
  expect(run.stdout).not.toMatch(LEAK);
});

test('a message about bad usage does not repeat the key', async () => {
  const { code, stderr } = await callproof(['run', KEY], { env: { CALLPROOF_API_KEY: KEY } });
  expect([code, stderr]).toEqual([2, expect.stringContaining('[API key]')]);
  expect(stderr).not.toMatch(LEAK);
  expect(() => apiKeyFor({ api_key_env: KEY })).toThrow('names an environment variable, which is not set');
});

test("serve does not pass on a key from its upstream's URL", async () => {
  const upstream = await mockUpstream((response, { path }) =>
    sendJson(response, 404, { detail: `No ${path}` }),
  );
  const { ask } = await serve(upstreamBackend({ url: `${upstream.url}?key=${URL_KEY}` }));
  await expect(ask(false)).rejects.toThrow('?key=[API key]');
});

test.each(["it's", '$(echo ran) `echo ran` $HOME', 'a; echo ran\necho ran', '* ~ {a,b} \\ "', ''])(
  'the shell reads %j back as the same text',
  (text) => {
    expect(execFileSync('sh', ['-c', `printf '[%s]' ${shellQuote(text)}`]).toString()).toBe(`[${text}]`);
  },
);

test('a fault in callproof itself costs one case', async () => {
  const { load } = ScriptedModel.prototype;
  const faulty = vi.spyOn(ScriptedModel.prototype, 'load').mockImplementation(function (script) {
    if (script.emission.text === 'trips') throw new RangeError('too deep');
    return load.call(this, script);
  });
  onTestFinished(() => faulty.mockRestore());
  const { results } = await runAgainst(plainRelay, { a: prose('trips'), b: prose('Hi') });
  expect(results.cases).toMatchObject([
    { verdict: 'error', reason: expect.stringMatching(/^internal error.*too deep/) },
    { verdict: 'pass' },
  ]);
});

test('once the results are full, later replies are cut short and their findings kept', () => {
  const large = failingCase('a/b');
  for (const { actual } of large.variants) actual.content = 'x'.repeat(100_000);
  const keep = resultKeeper(600_000);
  expect(keep(large)).toEqual(large);
  const later = keep(large);
  expect(later.findings).toEqual(large.findings);
  expect(JSON.stringify(later).length).toBeLessThan(30_000);
});
