import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { terminalReport } from '../harness/report/terminal-report.ts';
import { planRun } from '../harness/run/plan.ts';
import { API_NAMES } from '../harness/wire/apis.ts';
import { scratch } from './callproof.fixture.ts';
import { aCase, backendCall, GET_TIDE, prose, startGateway, TIDE_CALL } from './gateway.fixture.ts';
import { live, mockServer, rulesOf } from './live.fixture.ts';
import { corpusOf } from './misbehaving.fixture.ts';

const withPort = (port, request = {}) =>
  prose('Hi', {
    request: {
      tools: [
        { type: 'function', function: { name: 'f', parameters: { type: 'object', properties: { port } } } },
      ],
      ...request,
    },
  });
const PATTERN = withPort({ type: 'string', pattern: '^B' });
const refusing = (words) => (gateway) =>
  JSON.stringify(gateway.body).includes(words) ? gateway.refuse(400, 'No.') : gateway.relay();

async function through(handle, cases, target = {}, settings = {}) {
  const gateway = await startGateway(handle);
  onTestFinished(gateway.close);
  return planRun({
    target: { via: 'gateway', url: gateway.url, upstream_port: gateway.upstreamPort, ...target },
    corpus: corpusOf(cases),
    ...settings,
  }).run({ logPath: join(scratch(), 'log') });
}

const standings = ({ cases }) => cases.map((result) => [result.verdict, result.skip_kind ?? rulesOf(result)]);

test('a refused schema fails, names what it uses, and counts toward no meaning', async () => {
  const results = await through(refusing('pattern'), { a: PATTERN, b: prose('Hi') });
  expect(standings(results)).toEqual([
    ['fail', ['request/accepted']],
    ['pass', []],
  ]);
  expect(results.cases[0].findings[0].message).toMatch(/HTTP 400: No\. .* It uses: tools, pattern\.$/);
  expect([results.status, results.summary.meaning]).toEqual(['failed', { passed: 1, judged: 1 }]);
});

test.each([
  [{ unsupported: ['pattern'] }, 'unsupported'],
  [{ unsupported: ['tools'] }, 'unsupported'],
  [{ rules: { 'request/accepted': 'off' } }, 'waived'],
  [{ rules: { 'request/accepted': 'warning' } }, 'waived'],
])('under %j it is a skip, never a pass, and the verdict line says so', async (target, kind) => {
  const results = await through(refusing('pattern'), { a: PATTERN, b: prose('Hi') }, target);
  expect(standings(results)[0]).toEqual(['skip', kind]);
  expect(terminalReport(results, { reportPath: '', colour: false })).toContain(
    `PASSED, 1 of 2 judged: 1 skipped (1 ${kind}), 1 passed`,
  );
});

test('a property that is named like a keyword is not that keyword', async () => {
  const parameters = { type: 'object', properties: { pattern: { type: 'string' } } };
  const request = { tools: [{ type: 'function', function: { name: 'grep', parameters } }] };
  const results = await through(
    refusing('grep'),
    { a: prose('Hi', { request }) },
    { unsupported: ['pattern'] },
  );
  expect(standings(results)).toEqual([['fail', ['request/accepted']]]);
});

const user = (content) => ({ role: 'user', content });
const history = (call) => [
  user('When?'),
  { role: 'assistant', content: null, tool_calls: [call] },
  { role: 'tool', tool_call_id: 'a', content: 'Noon.' },
];

test.each([
  ['n', { n: 2 }],
  ['a forced call', { tool_choice: 'required' }],
  ['a freeform tool', { tools: [{ type: 'custom', custom: { name: 'f' } }] }],
  ['a strict tool', { tools: [{ type: 'function', function: { name: 'f', strict: true } }] }],
  ['an image', { messages: [user([{ type: 'image_url', image_url: { url: 'data:,' } }])] }],
  ['the developer role', { messages: [{ role: 'developer', content: 'Be brief.' }, user('Hi')] }],
  ['a name that OpenAI refuses', { tools: [{ type: 'function', function: { name: 'a.b' } }] }],
  ['a list with no items, which OpenAI refuses', withPort({ type: 'array' }).request],
  [
    'broken arguments',
    { messages: history({ ...backendCall('a'), function: { name: 'f', arguments: '{' } }) },
  ],
  ['a result with no call', { messages: history(backendCall('b')) }],
])('a refusal of %s is a skip', async (_name, request) => {
  const picky = ({ body, relay, refuse }) => (body.tools ? refuse(400, 'No.') : relay());
  const results = await through(picky, { a: prose('Hi', { request: { tools: [GET_TIDE], ...request } }) });
  expect(standings(results)).toEqual([['skip', 'refused']]);
});

test.each([
  ['stream_options', 'skip', 'refused'],
  ['"stream":true', 'fail', ['request/accepted']],
])('a gateway that refuses %s gets a %s', async (words, ...standing) => {
  expect(standings(await through(refusing(words), { a: prose('Hi') }))).toEqual([standing]);
});

test('a request that is too long for the model is a skip', async () => {
  const short = ({ body, relay, refuse }) => (body.tools ? refuse(400, 'Over the context size.') : relay());
  expect(standings(await through(short, { a: PATTERN }))).toEqual([['skip', 'refused']]);
});

test('the history that a run builds is a core feature too, and can be listed', async () => {
  const trip = aCase({
    request: { tools: [GET_TIDE] },
    emission: { text: '', calls: [backendCall('a')] },
    expect: { tool_calls: [TIDE_CALL] },
    next: [{ results: ['Noon.'], emission: { text: 'At noon.' }, expect: { content: 'At noon.' } }],
  });
  const run = (target) => through(refusing('tool_call_id'), { trip }, target).then(standings);
  expect(await run()).toEqual([['fail', ['request/accepted']]]);
  expect(await run({ unsupported: ['tool_history'] })).toEqual([['skip', 'unsupported']]);
});

test.each([400, 404])('a gateway that turns to answering %i to everything is gone', async (status) => {
  let isGone = false;
  const fading = ({ body, relay, refuse }) => {
    isGone ||= body.n === 2;
    return isGone ? refuse(status, 'No.') : relay();
  };
  const results = await through(fading, {
    a: prose('Hi'),
    b: prose('Hi', { request: { n: 2 } }),
    c: PATTERN,
  });
  expect([results.status, ...results.cases.map(({ verdict }) => verdict)]).toEqual([
    'inconclusive',
    'pass',
    'error',
    'error',
  ]);
});

test.each(API_NAMES)('a refusal is judged alike on %s', async (api) => {
  const plan = planRun({ target: {}, api, fault: 'request/accepted', corpus: corpusOf({ a: PATTERN }) });
  const [{ verdict, findings }] = (await plan.run({ logPath: '' })).cases;
  expect([verdict, findings[0].rule]).toEqual(['fail', 'request/accepted']);
});

test('a baseline that lists a refusal under its narrower rule still holds', async () => {
  const baseline = join(scratch(), 'known.yaml');
  writeFileSync(
    baseline,
    'version: 1\nfailures: [{case: a, rule: request/tool-round-trip, reason: No tools}]',
  );
  const picky = ({ body, relay, refuse }) => (body.tools ? refuse(400, 'Bad tool message.') : relay());
  const cases = { a: prose('Hi', { request: { tools: [GET_TIDE], messages: history(backendCall('a')) } }) };
  const results = await through(picky, cases, {}, { baseline });
  expect([results.status, standings(results)]).toEqual([
    'passed',
    [['fail', ['request/accepted', 'request/tool-round-trip']]],
  ]);
});

test.each([
  ['refuses tools', (body) => body.tools, 'fail'],
  ['refuses what the model wrote', (body) => body.tools && body.max_tokens > 1, 'skip'],
  ['is gone', (_body, count) => count > 1, 'error'],
])('a live server that %s gets a %s', async (_name, refuses, verdict) => {
  const server = await mockServer((body, count) => (refuses(body, count) ? { status: 400 } : undefined));
  const { cases } = await live(server.url, 'tool-choice/default');
  expect(cases[0].verdict).toBe(verdict);
});

test('headers and extra fields go with every request of a replay, and a header stays secret', async () => {
  const strict = ({ body, request, relay, refuse }) => {
    if (request.headers['x-team'] !== 'otter-7731' || body.route !== 'cheap') return refuse(403, 'Who?');
    return body.tools ? refuse(400, 'Not for otter-7731.') : relay();
  };
  const target = { headers: { 'X-Team': 'otter-7731' }, extra_body: { route: 'cheap' } };
  const results = await through(strict, { a: PATTERN, b: prose('Hi') }, target);
  expect(results.cases.map(({ verdict }) => verdict)).toEqual(['fail', 'pass']);
  expect(JSON.stringify(results)).not.toContain('otter-7731');
});
