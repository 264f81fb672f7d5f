import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync, constants, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeReports } from '../harness/report/write-reports.ts';
import { scratch } from './callproof.fixture.ts';
import { backendCall, GET_TIDE, prose, readResults, TIDE_CALL } from './gateway.fixture.ts';
import { flood, MIB, marked, runAgainst } from './misbehaving.fixture.ts';

const DEEP = `${'['.repeat(200_000)}${']'.repeat(200_000)}`;
const CALLING = {
  request: { seed: 1, tools: [GET_TIDE] },
  emission: { calls: [backendCall('a')] },
  expect: { tool_calls: [TIDE_CALL] },
};

/** The result of one case, after which the run must go on and the reports must be written. */
async function resultOf(misbehave, testCase, options = {}) {
  const { results, cases } = await runAgainst(misbehave, { a: testCase, b: prose('Ho') }, options);
  expect([cases.b.verdict, results.problems]).toEqual(['pass', []]);
  const out = scratch();
  writeReports(results, out);
  const [result] = readResults(out).cases;
  return {
    ...result,
    rules: result.findings.filter(({ rule }) => !rule.startsWith('stream/')).map(({ rule }) => rule),
  };
}

/** Asks the model, and lets `send` write its reply. */
function sending(send, headers = {}) {
  return async ({ ask, response }) => {
    const { type, text } = await ask();
    response.writeHead(200, { 'content-type': type, ...headers }).flushHeaders();
    await send(response, text);
  };
}

const editing = (edit) => sending((response, text) => response.end(edit(text)));
const encoding = (name, pack) =>
  sending((response, text) => response.end(pack(text)), { 'content-encoding': name });
const resetting = (edit, headers = {}) =>
  sending((response, text) => response.write(edit(text), () => response.destroy()), headers);

async function drip(response, text) {
  for (const character of text) {
    if (response.destroyed) return;
    response.write(character);
    await sleep(100);
  }
}

test.each([
  ['sends its headers and no more', sending(() => {}), 'nothing came for 1 s'],
  ['falls silent halfway', sending((response, text) => response.write(text.slice(0, 200))), 'nothing came'],
  ['drips its reply a byte at a time', sending(drip), 'had not ended after 4 s'],
])('a target that %s times out', async (_name, misbehave, reason) => {
  const result = await resultOf(misbehave, marked('streamed'), { timeout: 1 });
  expect(result).toMatchObject({ verdict: 'error', reason: expect.stringContaining(reason), rules: [] });
});

test.each([
  ['never ends', sending((response) => flood(response, `: ${'x'.repeat(MIB)}\n\n`)), 'limit of 128 MiB'],
  ['has a huge event', editing((text) => text.replace('Hi', 'x'.repeat(65 * MIB))), 'limit of 64 MiB'],
  ['is a flood of tiny events', editing(() => 'data:\n\n'.repeat(2_000_001)), '2,000,000 lines'],
  [
    'is a flood of choices',
    editing(() => `data: {"choices":[${'{}, '.repeat(1_000_002)}0]}\n\n`),
    '1,000,000',
  ],
  ['is a flood of tiny arrays', editing(() => `data: [${'[],'.repeat(4_000_000)}0]\n\n`), '4,000,000'],
  [
    'is a compression bomb',
    encoding('gzip', () => Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(MIB))))),
    'limit of 128 MiB',
  ],
])('a reply that %s is an error that names the limit', async (_name, misbehave, reason) => {
  const result = await resultOf(misbehave, marked('streamed'));
  expect(result).toMatchObject({ verdict: 'error', reason: expect.stringContaining(reason), rules: [] });
});

test('an argument of 4 MiB in one event is judged to its last character', async () => {
  const padded = (port) => editing((text) => text.replace('\\"Brest', `${' '.repeat(4 * MIB)}\\"${port}`));
  expect((await resultOf(padded('Brest'), marked('streamed', CALLING))).verdict).toBe('pass');
  expect((await resultOf(padded('Cork'), marked('streamed', CALLING))).rules).toEqual(['expect/tool-calls']);
});

test('a reply of 100 MiB is judged to its end, and the results keep only its start', async () => {
  const padded = sending(async (response, text) => {
    const [role, content, ...rest] = text.split(/(?<=\n\n)/);
    response.write(role + content);
    await flood(response, content.replace('Hi', ' '.repeat(MIB)), 100);
    response.end(content.replace('Hi', '!') + rest.join(''));
  });
  const result = await resultOf(padded, marked('streamed'));
  expect(result).toMatchObject({ verdict: 'fail', rules: ['expect/content'] });
  expect(JSON.stringify(result).length).toBeLessThan(10 * MIB);
});

test.each([
  ['a reset inside an event', 'streamed', resetting((text) => text.split('Hi')[0]), 'finish/present'],
  ['a reset inside a body', 'buffered', resetting((text) => text.slice(0, 90)), 'envelope/choices-array'],
  [
    'no response, twice',
    'buffered',
    ({ ask, response }) => ask().then(() => response.destroy()),
    'expect/error',
  ],
  ['an empty body', 'streamed', editing(() => ''), 'envelope/choices-array'],
  [
    'invalid UTF-8',
    'streamed',
    editing((text) => Buffer.from(text.replace('Hi', 'H\xff'), 'latin1')),
    'sse/utf8',
  ],
  [
    'deep JSON as its content',
    'streamed',
    editing((text) => text.replace('"Hi"', DEEP)),
    'content/string-or-null',
  ],
  ['deep JSON as its body', 'buffered', editing(() => DEEP), 'envelope/choices-array'],
  ['an HTML page as a success', 'buffered', editing(() => '<h1>Welcome</h1>'), 'envelope/choices-array'],
  [
    'an HTML error page',
    'streamed',
    ({ ask, response }) => ask().then(() => response.writeHead(502).end('<h1>Bad Gateway</h1>')),
    'expect/error',
  ],
  ['gzip that is none', 'buffered', encoding('gzip', (text) => text), 'expect/error'],
  [
    'gzip that is cut off',
    'streamed',
    resetting((text) => gzipSync(text.split('Hi')[0], { finishFlush: constants.Z_SYNC_FLUSH }), {
      'content-encoding': 'gzip',
    }),
    'finish/present',
  ],
])('%s fails the case', async (_name, mode, misbehave, rule) => {
  const result = await resultOf(misbehave, marked(mode));
  expect(result).toMatchObject({ verdict: 'fail', rules: expect.arrayContaining([rule]) });
});

test('deep arguments that differ between the modes fail the case', async () => {
  const deepen = ({ body, relay }) =>
    relay((text) => text.replace('\\"Brest\\"', DEEP.replace('[]', body.stream ? '1' : '2')));
  const result = await resultOf(deepen, { ...marked('buffered', CALLING), modes: ['buffered', 'streamed'] });
  expect(result).toMatchObject({ verdict: 'fail', rules: expect.arrayContaining(['expect/tool-calls']) });
});

test.each([
  ['deep JSON in a field of its own', editing((text) => text.replace('"choices"', `"x":${DEEP},"choices"`))],
  ['deflate', encoding('deflate', deflateSync)],
  ['deflate with no header', encoding('deflate', deflateRawSync)],
  ['Brotli', encoding('br', brotliCompressSync)],
  ['gzip twice', encoding('gzip, x-gzip', (text) => gzipSync(gzipSync(text)))],
])('%s, which clients read, is no fault', async (_name, misbehave) => {
  expect((await resultOf(misbehave, marked('streamed'))).verdict).toBe('pass');
});

test('an encoding that we cannot read is an error, not a failure', async () => {
  const result = await resultOf(encoding('zstd', gzipSync), marked('buffered'));
  expect(result).toMatchObject({ verdict: 'error', reason: expect.stringContaining('"zstd"') });
});

test.each([
  ['stays open', 'streamed', sending((response, text) => response.write(text))],
  ['broke', 'streamed', resetting((text) => text)],
  ['broke', 'buffered', resetting((text) => text)],
])('a whole reply whose connection %s is judged, with a warning (%s)', async (words, mode, misbehave) => {
  const { verdict, findings } = await resultOf(misbehave, marked(mode));
  expect(verdict).toBe('warn');
  expect(findings).toMatchObject([{ rule: 'expect/error', message: expect.stringContaining(words) }]);
});

test('a pause after text that quotes the end marker does not end the stream', async () => {
  const text = 'So\n\ndata: [DONE]\n\n';
  const pausing = sending(async (response, reply) => {
    const [role, content, ...rest] = reply.split(/(?<=\n\n)/);
    response.write(role + content);
    await sleep(1300);
    response.end(rest.join(''));
  });
  const quoting = marked('streamed', { emission: { text }, expect: { content: text } });
  expect((await resultOf(pausing, quoting)).verdict).toBe('pass');
});

test('a wrong second choice is no pass', async () => {
  const second = editing((text) => text.replace(/(.*)"Hi"/, '$1"Ho"'));
  const result = await resultOf(second, marked('buffered', { request: { seed: 1, n: 2 } }));
  expect(result.findings).toMatchObject([
    { rule: 'expect/content', message: expect.stringMatching(/^In choice 1/) },
  ]);
});

test.each([301, 307, 429])('HTTP %i says nothing about the case', async (status) => {
  const paths = [];
  const elsewhere = ({ request, response }) => {
    paths.push(request.url);
    response.writeHead(status, { location: '/v1/elsewhere' }).end();
  };
  expect((await resultOf(elsewhere, marked('buffered'))).verdict).toBe('error');
  expect(paths).toEqual(Array(status === 429 ? 4 : 1).fill('/v1/chat/completions'));
});

test('a target that dies halfway costs the rest, and what was judged is kept', async () => {
  const die = ({ request }) => {
    request.socket.server.close();
    request.socket.server.closeAllConnections();
  };
  const { results } = await runAgainst(die, { a: prose('Hi'), b: marked('buffered'), c: prose('Ho') });
  expect(results.cases.map(({ verdict }) => verdict)).toEqual(['pass', 'error', 'error']);
  expect(results).toMatchObject({
    status: 'inconclusive',
    problems: [expect.stringContaining('stopped working')],
  });
});
