import { describe, expect, test } from 'vitest';
import { callproof, scratch } from './callproof.fixture.ts';
import { aCase, plainRelay, readResults, runCases, startGateway, throughGateway } from './gateway.fixture.ts';

const NOTED = { dialect: undefined, emission: { text: 'Noted.' }, expect: { content: 'Noted.' } };
const own = (api, request, fields = {}) => aCase({ ...NOTED, api, request, ...fields });
const TIDE = { type: 'function', name: 'read_tide', description: 'Gives the next high water.' };
const CALL = { id: 'call1', type: 'function', function: { name: 'read_tide', arguments: '{}' } };
const QUESTION = { role: 'user', content: 'When can we sail?' };
const ALONE = ['--concurrency', '1'];

/** Runs built-in cases through a gateway. */
async function builtInThrough(handle, api, globs) {
  const gateway = await startGateway(handle);
  const out = scratch();
  const route = ['--via', 'gateway', '--url', gateway.url, '--upstream-port', `${gateway.upstreamPort}`];
  await callproof(['run', ...route, ...ALONE, '--api', api, '--only', ...globs, '--out', out]);
  await gateway.close();
  return readResults(out).cases;
}

describe("a request in an API's own form", () => {
  test.each([
    [
      'responses',
      { input: [QUESTION, { role: 'assistant', content: 'At dawn.', phase: 'final_answer' }, QUESTION] },
      (key) => ({ input: [QUESTION, { phase: 'final_answer' }, { content: `When can we sail? ${key}` }] }),
    ],
    [
      'messages',
      { thinking: { type: 'enabled', budget_tokens: 1024 }, messages: [QUESTION] },
      (key) => ({ thinking: { budget_tokens: 1024 }, messages: [{ content: `When can we sail? ${key}` }] }),
    ],
  ])('is sent on %s as it is written, with the key', async (api, request, expected) => {
    const bodies = [];
    const watch = ({ body, relay }) => bodies.push(JSON.stringify(body)) && relay();
    const other = own('chat', { messages: [QUESTION] });
    const run = await throughGateway(watch, { a: own(api, request), other }, ['--api', api, ...ALONE]);
    expect(run.verdicts).toEqual({ a: 'pass', other: 'skip' });
    expect(run.cases.other.reason).toMatch(/Chat Completions. Run it with --api chat$/);
    const [key] = /callproof\w+x\d+x/.exec(bodies.at(-1));
    expect(JSON.parse(bodies.at(-1))).toMatchObject({ ...expected(key), stream: true });
  });

  test('may be refused for an optional feature, and not for a core one', async () => {
    const input = [{ role: 'user', content: [{ type: 'input_text', text: 'Sail?' }] }];
    const cases = {
      core: own('responses', { instructions: 'Be brief.', input }),
      tool: own('responses', { input, tools: [{ type: 'namespace', name: 'coast', tools: [TIDE] }] }),
      field: own('responses', { input, include: ['reasoning.encrypted_content'] }),
    };
    const picky = ({ body, relay, refuse }) =>
      JSON.stringify(body).includes('Sail?') ? refuse(400, 'No.') : relay();
    const run = await throughGateway(picky, cases, ['--api', 'responses', ...ALONE]);
    expect(run.rules).toEqual({ core: ['request/accepted'], tool: [], field: [] });
    expect(run.cases.tool.reason).toMatch(/Optional in this request: namespace_tools$/);
    expect(run.cases.field.reason).toMatch(/Optional in this request: include$/);
  });

  test('fails where the tools of a namespace are dropped, or its call keeps the joined name', async () => {
    const tools = [{ type: 'namespace', name: 'coast', tools: [TIDE] }];
    const called = {
      emission: { calls: [CALL] },
      expect: { tool_calls: [{ name: 'read_tide', namespace: 'coast' }] },
    };
    const cases = {
      kept: own('responses', { input: 'Keep', tools }, called),
      joined: own('responses', { input: 'Join', tools }, called),
      dropped: own('responses', { input: 'Drop', tools }),
    };
    const flatten = ({ body, relay }) => {
      if (/^Join/.test(body.input)) body.tools = [{ ...TIDE, name: 'coast__read_tide' }];
      if (/^Drop/.test(body.input)) body.tools = [];
      return relay();
    };
    const run = await throughGateway(flatten, cases, ['--api', 'responses', ...ALONE]);
    expect(run.rules).toEqual({ kept: [], joined: ['expect/tool-calls'], dropped: ['prompt/tools'] });
  });

  test('with previous_response_id is held to the whole conversation', async () => {
    const next = [
      { user: 'And the way home?', stored: true, emission: NOTED.emission, expect: NOTED.expect },
    ];
    const cases = { a: own('responses', { store: true, input: 'When can we sail?' }, { next }) };
    const sent = [];
    const forget = ({ body, relay }) => {
      if (body.previous_response_id) sent.push(body.input);
      body.previous_response_id = undefined;
      return relay();
    };
    const run = await throughGateway(forget, cases, ['--api', 'responses', ...ALONE]);
    expect(sent[0]).toMatchObject([{ content: expect.stringMatching(/^And the way home\? callproof/) }]);
    expect(run.rules.a).toContain('prompt/messages');
    expect((await runCases(cases, ['--api', 'responses'])).verdicts.a).toBe('pass');
  });

  test.each([
    [own('responses', { messages: [QUESTION] }), 'a request of Responses needs "input"'],
    [own('messages', { messages: [{ content: 'Hi' }] }), 'read as Chat Completions'],
    [
      own('responses', { input: 'Hi' }, { next: [{ ...NOTED, user: 'More', stored: true }] }),
      '"store: true"',
    ],
    [own('chat', {}, { next: [NOTED] }), 'needs "results", "user" or both'],
  ])('that cannot be sent is refused when it is read: %#', async (testCase, message) => {
    expect(await runCases({ a: testCase })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe.each(['responses', 'messages'])('the scripted upstream on %s', (api) => {
  test('breaks no rule', async () => {
    const globs = [
      'hermes/backend-*',
      'hermes/error-in-prose',
      'hermes/error-before-text',
      'hermes/stop-across-tokens',
    ];
    const cases = await builtInThrough(plainRelay, api, globs);
    expect(cases.flatMap(({ id, findings }) => findings.map(({ rule }) => `${id} ${rule}`))).toEqual([]);
    expect(cases.filter(({ verdict }) => verdict === 'pass').length).toBeGreaterThan(12);
  });

  test('skips a call that no correct reply could hold', async () => {
    const [result] = await builtInThrough(plainRelay, api, ['hermes/duplicate-ids']);
    expect(result).toMatchObject({ verdict: 'skip', skip_kind: 'inexpressible' });
  });

  test('shows what a gateway lost', async () => {
    const lossy = ({ body, relay }) => {
      body.tools = undefined;
      return relay();
    };
    const [result] = await builtInThrough(lossy, api, ['requests/tools-with-system']);
    expect(result.findings.map(({ rule }) => rule)).toContain('prompt/tools');
  });
});

test('a refusal of the thinking that callproof asks for on Messages is a skip', async () => {
  const thought = aCase({
    emission: { reasoning: 'Hm.', text: 'Hi' },
    expect: { reasoning: 'Hm.', content: 'Hi' },
  });
  const plainModel = ({ body, relay, refuse }) => (body.thinking ? refuse(400, 'It cannot think.') : relay());
  const run = await throughGateway(plainModel, { thought }, ['--api', 'messages', ...ALONE]);
  expect(run.cases.thought).toMatchObject({
    verdict: 'skip',
    reason: expect.stringMatching(/request: thinking$/),
  });
});

test('a seeded refusal has the error shape of its API', async () => {
  const parameters = { type: 'object', properties: { a: { type: 'string', pattern: '^a$' } } };
  const request = { tools: [{ type: 'function', function: { name: 'read_tide', parameters } }] };
  const run = await runCases({ a: aCase({ ...NOTED, request }) }, [
    '--api',
    'messages',
    '--fault',
    'request/accepted',
  ]);
  expect(run.rules.a).toEqual(['request/accepted']);
});
