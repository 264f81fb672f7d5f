import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  aCase,
  backendCall,
  GET_TIDE,
  MARKUP,
  markupCase,
  plainRelay,
  prose,
  TIDE_CALL,
  throughGateway,
} from './gateway.fixture.ts';

const twoCalls = aCase({
  request: { tools: [GET_TIDE] },
  emission: { calls: [backendCall('a'), backendCall('b', 'Cork')] },
  expect: { tool_calls: [TIDE_CALL, { name: 'get_tide', arguments: { port: 'Cork' } }] },
});

test('an untouched relay passes, and is counted apart from parsing', async () => {
  const run = await throughGateway(plainRelay, {
    text: prose('Hi all'),
    twoCalls,
    call: markupCase('parse'),
  });
  expect(run.verdicts).toEqual({ call: 'pass', text: 'pass', twoCalls: 'pass' });
  expect(run.results.summary).toMatchObject({ pass: 3, relayed: 1, meaning: { passed: 2, judged: 2 } });
  expect(run.code).toBe(0);
});

test('a relay is not blamed for the token count of two choices', async () => {
  const run = await throughGateway(plainRelay, { two: prose('Hi', { request: { n: 2 } }) });
  expect(run.verdicts.two).toBe('pass');
});

test('a claim binds the levels that it covers, and no others', async () => {
  const cases = { parse: markupCase('parse'), recovery: markupCase('recovery') };
  const claimed = async (...claims) =>
    (await throughGateway(plainRelay, cases, ['--claim', ...claims])).verdicts;
  expect(await claimed('hermes')).toEqual({ parse: 'fail', recovery: 'pass' });
  expect(await claimed('hermes', 'healing')).toEqual({ parse: 'fail', recovery: 'fail' });
  expect(await claimed('healing')).toEqual({ parse: 'pass', recovery: 'fail' });
  expect(await claimed('gemma4', 'healing')).toEqual({ parse: 'pass', recovery: 'pass' });
});

test('a stated claim whose control case fails never exits 0', async () => {
  const run = await throughGateway(plainRelay, { text: prose('Hi') }, ['--claim', 'gemma4']);
  expect(run.results.problems).toEqual([
    expect.stringContaining('claims gemma4, but its control case failed'),
  ]);
  expect(run.code).toBe(2);
});

test('text lost with no call fails without any claim', async () => {
  const strip = ({ body, relay }) =>
    relay((text) => (body.stream ? text : text.replace(/<tool_call>.*<\/tool_call>/, '')));
  const run = await throughGateway(strip, { call: markupCase('recovery') });
  expect(run.rules.call).toEqual(['expect/content', 'stream/matches-non-stream']);
  expect(run.code).toBe(1);
});

test('parsing in one mode only fails, although each mode alone is acceptable', async () => {
  const parseBuffered = ({ body, relay }) =>
    relay((text) => {
      if (body.stream || !text.includes('<tool_call>')) return text;
      const message = { role: 'assistant', content: null, tool_calls: [backendCall('a')] };
      return JSON.stringify({
        ...JSON.parse(text),
        choices: [{ index: 0, message, finish_reason: 'tool_calls' }],
      });
    });
  const run = await throughGateway(parseBuffered, { call: markupCase('parse') });
  expect(run.rules.call).toEqual(['stream/matches-non-stream']);
  expect(run.verdicts.call).toBe('fail');
});

test('a finding names its mode, split and event, and only such variants keep their events', async () => {
  const sameIndex = ({ relay }) =>
    relay((text) => text.replaceAll('"tool_calls":[{"index":1', '"tool_calls":[{"index":0'));
  const { cases } = await throughGateway(sameIndex, { twoCalls });
  const finding = cases.twoCalls.findings.find(({ rule }) => rule === 'tool-call/index-per-call');
  expect(finding).toMatchObject({ severity: 'error', api: 'chat', mode: 'streamed', split: 'whole' });
  const [buffered, whole] = cases.twoCalls.variants;
  expect(buffered.evidence).toBeUndefined();
  expect(whole.evidence.events[finding.event].text).toContain('"id":"b"');
});

test('a gateway that drops a request field is caught by what the model then does', async () => {
  const dropFields = ({ body, relay }) => {
    body.stop = undefined;
    body.tools = undefined;
    return relay();
  };
  const run = await throughGateway(dropFields, {
    stop: aCase({ request: { stop: 'END' }, emission: { text: 'One END two' }, expect: { content: 'One' } }),
    tools: prose('Hi', { request: { tools: [GET_TIDE] }, upstream: { tools: true } }),
  });
  expect(run.rules).toEqual({
    stop: ['expect/content', 'stop/honoured'],
    tools: ['expect/upstream', 'prompt/tools'],
  });
});

test('results go back under the ids that the target gave', async () => {
  const sent = [];
  const renameIds = ({ body, relay }) => {
    sent.push(body.messages);
    return relay((text) => text.replace('"id":"a"', '"id":"theirs"'));
  };
  const next = [{ results: ['noon'], emission: { text: 'At noon.' }, expect: { content: 'At noon.' } }];
  const loop = aCase({
    request: { tools: [GET_TIDE] },
    emission: { calls: [backendCall('a')] },
    expect: { tool_calls: [TIDE_CALL] },
    next,
  });
  const run = await throughGateway(renameIds, { loop });
  expect(run.verdicts.loop).toBe('pass');
  expect(sent.at(-1).slice(1)).toEqual([
    { role: 'assistant', content: null, tool_calls: [backendCall('theirs')] },
    { role: 'tool', tool_call_id: 'theirs', content: 'noon' },
  ]);
});

test('what a gateway cannot be sent is skipped, and a run of skips alone is not a success', async () => {
  const run = await throughGateway(plainRelay, {
    snapshots: aCase({ emission: { snapshots: ['Hi', 'Hi all'] }, expect: { content: 'Hi all' } }),
    open: aCase({ emission: { text: 'Hm', reasoning_open: true }, expect: { reasoning: 'Hm' } }),
    cancel: aCase({ emission: { text: 'Hi', end: 'cancel' }, expect: { content: 'Hi' } }),
  });
  expect(run.verdicts).toEqual({ snapshots: 'skip', open: 'skip', cancel: 'skip' });
  expect(run.code).toBe(2);
});

test('the reason for such a skip holds on any API', async () => {
  const cases = {
    snapshots: aCase({ emission: { snapshots: ['Hi', 'Hi all'] }, expect: { content: 'Hi all' } }),
    cancel: aCase({ emission: { text: 'Hi', end: 'cancel' }, expect: { content: 'Hi' } }),
  };
  const { results } = await throughGateway(plainRelay, cases, ['--api', 'responses']);
  expect(Object.fromEntries(results.cases.map(({ id, reason }) => [id, reason]))).toEqual({
    snapshots: expect.stringMatching(/an upstream sends deltas, not snapshots/),
    cancel: expect.stringMatching(/callproof has no request that stops a generation on this server/),
  });
});

test('a clear 4xx for a feature is a skip, also when only one mode is refused', async () => {
  const picky = ({ body, relay, refuse }) =>
    body.n && body.stream ? refuse(400, 'n cannot be streamed') : relay();
  const run = await throughGateway(picky, { two: prose('Hi', { request: { n: 2 } }), one: prose('Hi') });
  expect(run.verdicts).toEqual({ one: 'pass', two: 'skip' });
  expect(run.cases.two.reason).toContain('n cannot be streamed');
  expect(run.code).toBe(0);
});

test('the right answer is no pass when the model was never asked', async () => {
  const canned = ({ body, relay, response }) => {
    if (!body.seed) return relay();
    const choices = [{ index: 0, message: { role: 'assistant', content: 'Hi' }, finish_reason: 'stop' }];
    response.setHeader('content-type', 'application/json');
    response.end(
      JSON.stringify({ id: 'a', object: 'chat.completion', created: 1760000000, model: 'm', choices }),
    );
  };
  const run = await throughGateway(canned, {
    cached: prose('Hi', { request: { seed: 1 }, modes: ['buffered'] }),
  });
  expect(run.cases.cached).toMatchObject({
    verdict: 'skip',
    reason: 'the target answered without asking the model',
  });
});

test('a 5xx fails a valid emission, but is a clear error for an off-grammar one', async () => {
  const crash = async ({ ask, relay, refuse, body }) => {
    if (!body.tools) return relay();
    await ask();
    refuse(500, 'cannot parse');
  };
  const run = await throughGateway(crash, { valid: markupCase('parse'), broken: markupCase('recovery') });
  expect(run.verdicts).toEqual({ valid: 'fail', broken: 'pass' });
  expect(run.rules.valid).toEqual(['expect/error']);
});

test('a failure that is dressed up as a clean finish fails', async () => {
  const failing = aCase({ emission: { text: 'At no', end: 'error' }, expect: { error: true } });
  expect((await throughGateway(plainRelay, { failing })).verdicts.failing).toBe('pass');
  const hide = ({ relay }) => relay((text) => text.replace(/data: \{"error".*/, 'data: [DONE]'));
  expect((await throughGateway(hide, { failing })).rules.failing).toContain('expect/error');
});

test('a gateway that rests its upstream after a scripted failure is not blamed', async () => {
  let restsUntil = 0;
  const breaker = ({ relay, refuse }) =>
    Date.now() < restsUntil
      ? refuse(503, 'cooling down')
      : relay((text) => {
          if (text.includes('"error"')) restsUntil = Date.now() + 1500;
          return text;
        });
  const failing = aCase({ modes: ['buffered'], emission: { end: 'error' }, expect: { error: true } });
  expect((await throughGateway(breaker, { failing, other: prose('Hi') })).verdicts).toEqual({
    failing: 'pass',
    other: 'pass',
  });
});

test('the case that breaks a target fails, and those after it are errors', async () => {
  let isBroken = false;
  const fragile = async ({ ask, response, refuse }) => {
    if (isBroken) return refuse(500, 'wedged');
    const { type, text } = await ask();
    isBroken = text.includes('poison');
    return isBroken ? refuse(500, 'EOF') : response.writeHead(200, { 'content-type': type }).end(text);
  };
  const run = await throughGateway(fragile, { a: prose('Hi'), b: prose('poison'), c: prose('Hi') });
  expect(run.verdicts).toEqual({ a: 'pass', b: 'fail', c: 'error' });
  expect(run.code).toBe(1);
});

test('a timeout is an error that costs one case', async () => {
  const hang = ({ body, relay }) => (body.seed ? undefined : relay());
  const run = await throughGateway(hang, { a: prose('Hi', { request: { seed: 1 } }), b: prose('Hi') }, [
    '--timeout',
    '1',
  ]);
  expect(run.verdicts).toEqual({ a: 'error', b: 'pass' });
  expect(run.cases.a.reason).toContain('timed out');
  expect(run.code).toBe(2);
});

test('a generation that outlives its client is a warning', async () => {
  const left = prose('Hi all', { after_disconnect: true, modes: ['streamed'] });
  expect((await throughGateway(plainRelay, { left })).verdicts.left).toBe('pass');
  const deaf = async ({ ask, response }) => {
    const { type, text } = await ask(null);
    response.writeHead(200, { 'content-type': type }).end(text);
  };
  const run = await throughGateway(deaf, { left });
  expect([run.verdicts.left, run.rules.left]).toEqual(['warn', ['expect/upstream']]);
});

test('a compressed response is no fault', async () => {
  const compress = async ({ ask, response }) => {
    const { type, text } = await ask();
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(gzipSync(text));
  };
  expect((await throughGateway(compress, { a: prose(MARKUP) })).verdicts.a).toBe('pass');
});

test('a gateway that does not reach the upstream is one problem with the set-up, and no failure', async () => {
  const run = await throughGateway(({ refuse }) => refuse(502, 'no upstream'), {
    a: prose('Hi'),
    b: prose('Ho'),
  });
  expect(run.verdicts).toEqual({ a: 'error', b: 'error' });
  expect(run.results.problems).toEqual([
    expect.stringMatching(/control case did not work: HTTP 502.*--upstream-port/),
  ]);
  expect(run.code).toBe(2);
});

test('the API key is sent, follows no redirect, and is written nowhere', async () => {
  const key = 'sk-test-0123456789abcdef';
  const paths = new Set();
  const echo = ({ body, request, response, relay, refuse }) => {
    paths.add(request.url);
    if (request.headers.authorization !== `Bearer ${key}`) return refuse(401, 'no key');
    if (body.seed === 1) return refuse(400, `bad request from ${key}`);
    if (body.seed === 2) return response.writeHead(307, { location: '/elsewhere' }).end();
    return relay((text) => text.replace('Hi', `${'x'.repeat(62)} ${key}`));
  };
  const cases = {
    echoed: prose('Hi'),
    refused: prose('Hi', { request: { seed: 1 } }),
    moved: prose('Hi', { request: { seed: 2 } }),
  };
  const run = await throughGateway(echo, cases, [], { env: { CALLPROOF_API_KEY: key } });
  expect(run.verdicts).toEqual({ echoed: 'fail', refused: 'skip', moved: 'error' });
  expect([...paths]).toEqual(['/v1/chat/completions']);
  const written = readdirSync(run.out).map((name) => readFileSync(join(run.out, name), 'utf8'));
  for (const text of [run.stdout, ...written]) expect(text).not.toContain(key.slice(0, 12));
});

test('text that only the buffered reply has at the token limit is a warning', async () => {
  const cut = aCase({
    emission: { text: 'So <', end: 'length' },
    expect: [{ content: 'So <' }, { content: 'So' }],
  });
  const dropIn =
    (streams) =>
    ({ body, relay }) =>
      relay((text) => (Boolean(body.stream) === streams ? text.replaceAll('<', '') : text));
  const held = await throughGateway(dropIn(true), { cut });
  expect([held.verdicts.cut, held.rules.cut]).toEqual(['warn', ['stream/matches-non-stream']]);
  // The other way round is no fault: a stream cannot take back what it sent.
  expect((await throughGateway(dropIn(false), { cut })).verdicts.cut).toBe('pass');
});

test('a preset names the upstream in a header, keeps it beside --header, and only the key is hidden', async () => {
  let headers;
  const run = await throughGateway(
    ({ request, relay }) => {
      headers = request.headers;
      return relay();
    },
    { a: prose('Ask openai about team-secret-1.', { expect: { content: 'Hi' } }) },
    ['--target', 'portkey', '--header', 'X-Team: team-secret-1'],
  );
  expect(headers).toMatchObject({
    'x-portkey-provider': 'openai',
    'x-portkey-custom-host': expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/v1$/),
    'x-team': 'team-secret-1',
  });
  expect(run.stdout).toContain('Ask openai about [API key].');
});

test.each([
  ['reports an error', 'pass', (response) => response.end('data: {"error": {"message": "Lost"}}\n\n')],
  ['breaks its own', 'pass', (response) => response.socket.end()],
  ['ends the body', 'fail', (response) => response.end()],
  ['sends [DONE]', 'fail', (response) => response.end('data: [DONE]\n\n')],
])('when its upstream breaks the connection, a gateway that %s gets a %s', async (_, verdict, finish) => {
  const handle = ({ relay, response }) =>
    relay().catch(() => {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': waiting\n\n');
      finish(response);
    });
  const emission = { text: 'Bring a co', end: 'error', drops_connection: true };
  const run = await throughGateway(handle, {
    drop: aCase({ emission, modes: ['streamed'], expect: { error: true } }),
  });
  expect(run.verdicts.drop).toBe(verdict);
  expect(run.rules.drop.includes('expect/error')).toBe(verdict === 'fail');
});

test('a relay that passes the break on before its headers is not blamed', async () => {
  const emission = { text: 'Bring a co', end: 'error', drops_connection: true };
  const run = await throughGateway(plainRelay, { drop: aCase({ emission, expect: { error: true } }) });
  expect(run.verdicts.drop).toBe('pass');
});
