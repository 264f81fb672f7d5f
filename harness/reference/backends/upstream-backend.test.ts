import { once } from 'node:events';
import { expect, test } from 'vitest';
import { sendJson } from '../../support/http-server.ts';
import {
  backendCall,
  chunk,
  mockUpstream,
  reading,
  serve,
  sse,
  startStream,
  TIDE_CALL,
} from '../reference.fixture.ts';
import { upstreamBackend } from './upstream-backend.ts';

const KEY = 'sk-test-0123456789abcdef';
const BREST = ['get_tide', '{"port":"Brest"}'];
const CORK = ['get_tide', '{"port":"Cork"}'];
const FINISH = chunk({}, 'stop') + sse('[DONE]');

async function behind(respond, options = {}, serverOptions = {}) {
  const upstream = await mockUpstream(
    typeof respond === 'string' ? (response) => startStream(response).end(respond) : respond,
  );
  return {
    upstream,
    ...(await serve(upstreamBackend({ url: upstream.url, apiKey: KEY, ...options }), serverOptions)),
  };
}

const fragment = (index, id, name, text) =>
  chunk({ tool_calls: [{ index, id, function: { name, arguments: text } }] });

test.each(['reasoning', 'reasoning_content'])(
  'a stream gives its %s, healed text and usage',
  async (field) => {
    const usage = sse({ choices: [], usage: { prompt_tokens: 3, completion_tokens: 42 } });
    const { ask, upstream } = await behind(
      chunk({ [field]: 'Hmm.' }) + chunk({ content: TIDE_CALL }) + chunk({}, 'stop') + usage,
    );
    expect(await ask(true)).toMatchObject({ reasoning: 'Hmm.', content: null, calls: [BREST], tokens: 42 });
    expect(upstream.seen).toMatchObject([
      { path: '/v1/chat/completions', headers: { authorization: `Bearer ${KEY}` } },
    ]);
  },
);

test.each([false, true])('a JSON reply is read (stream: %s)', async (stream) => {
  const message = { content: 'Checking.', tool_calls: [null, backendCall('w9').call] };
  const { ask } = await behind((response) =>
    sendJson(response, 200, { choices: [{ message, finish_reason: 'length' }] }),
  );
  expect(await ask(stream)).toMatchObject({
    content: 'Checking.',
    calls: [BREST],
    ids: ['w9'],
    finish: 'length',
  });
});

test('a refusal is passed on', async () => {
  const { ask } = await behind(chunk({ refusal: 'No.' }) + FINISH);
  expect((await ask(true)).completion.choices[0].message).toMatchObject({ refusal: 'No.', content: null });
});

test.each([
  [
    'no ids',
    [
      [0, undefined, 'get_tide', '{"port":'],
      [0, undefined, undefined, '"Brest"}'],
    ],
    [BREST],
  ],
  [
    'a repeated header',
    [
      [0, 'a', 'get_tide', ''],
      [0, 'a', 'get_tide', '{"port":'],
      [0, 'a', 'get_tide', '"Brest"}'],
    ],
    [BREST],
  ],
  [
    'a new id each',
    [
      [0, 'a', 'get_tide', '{"port":'],
      [0, 'b', 'get_tide', '"Brest"}'],
    ],
    [BREST],
  ],
  [
    'a split name',
    [
      [0, 'a', 'get_', ''],
      [0, undefined, 'tide', BREST[1]],
    ],
    [BREST],
  ],
  [
    'a final full copy',
    [
      [0, 'a', ...BREST],
      [0, undefined, undefined, BREST[1]],
    ],
    [BREST],
  ],
  [
    'no index',
    [
      [undefined, 'a', ...BREST],
      [undefined, 'b', ...CORK],
    ],
    [BREST, CORK],
  ],
  [
    'one index and no ids',
    [
      [0, undefined, ...BREST],
      [0, undefined, ...CORK],
    ],
    [BREST, CORK],
  ],
  [
    'interleaving',
    [
      [1, 'a', 'get_tide', '{"port":'],
      [2, 'b', ...CORK],
      [1, null, null, '"Brest"}'],
    ],
    [BREST, CORK],
  ],
])('fragments with %s are joined', async (_name, fragments, calls) => {
  const { ask } = await behind(fragments.map((fields) => fragment(...fields)).join('') + FINISH);
  const answer = await ask(true);
  expect(answer).toMatchObject({ calls, finish: 'tool_calls' });
  expect(new Set(answer.ids).size).toBe(calls.length);
});

test('prose is passed on as it arrives, and a disconnect reaches the upstream', async () => {
  let closed;
  const { post, request } = await behind((response) => {
    closed = once(response, 'close');
    startStream(response).write(chunk({ content: 'At noon.' }));
  });
  const hangUp = new AbortController();
  const until = reading(await post('chat/completions', request({ stream: true }), hangUp.signal));
  expect(await until('At noon.')).not.toContain('[DONE]');
  hangUp.abort();
  await closed;
});

test.each([
  ['just ends', ''],
  ['reports an error', sse({ error: { message: 'cannot open /srv/keys/a.bin' } }) + sse('[DONE]')],
  ['sends an error line', `error: {"message":"cannot open /srv/keys/a.bin"}\n\n${sse('[DONE]')}`],
  ['sends broken JSON', sse('{oops') + FINISH],
])('a stream that %s is an error, with no internals', async (_name, tail) => {
  const error = await (await behind(chunk({ content: 'At no' }) + tail)).ask(true).catch((thrown) => thrown);
  expect(error.error).toMatchObject({ type: 'server_error', message: expect.not.stringContaining('/srv') });
});

test('the end marker stands in for a missing finish reason', async () => {
  const { ask } = await behind(chunk({ content: 'At noon.' }) + sse('[DONE]'));
  expect(await ask(true)).toMatchObject({ content: 'At noon.', finish: 'stop' });
});

test.each([
  [400, `Too long for ${KEY}`, 400, 'Too long for [API key]'],
  [401, 'Wrong key sk-te***cdef', 401, 'The upstream refused the request with status 401.'],
  [429, 'Slow down', 429, 'Slow down'],
  [500, 'cannot open /srv/keys/a.bin', 502, 'The upstream failed with status 500.'],
])('an upstream %i (%s) becomes a %i', async (given, said, status, message) => {
  const { ask } = await behind((response) => sendJson(response, given, { error: { message: said } }));
  await expect(ask(true)).rejects.toMatchObject({ status, error: { message } });
});

test('a redirect is not followed', async () => {
  const elsewhere = await mockUpstream((response) => response.end());
  const { ask } = await behind((response) => response.writeHead(307, { location: elsewhere.url }).end());
  await expect(ask(false)).rejects.toMatchObject({ status: 502 });
  expect(elsewhere.seen).toEqual([]);
});

test('a pre-opened block is honoured, unless thinking is off or the upstream split it off', async () => {
  const open = { reasoningOpen: true };
  const raw = await behind(chunk({ content: 'Hmm.</think>At noon.' }) + FINISH, open);
  expect(await raw.ask(true)).toMatchObject({ reasoning: 'Hmm.', content: 'At noon.' });
  const split = await behind(chunk({ reasoning: 'Hmm.' }) + chunk({ content: 'At noon.' }) + FINISH, open);
  expect(await split.ask(true)).toMatchObject({ reasoning: 'Hmm.', content: 'At noon.' });
  const plain = await behind(chunk({ content: 'At noon.' }) + FINISH, open);
  expect(await plain.ask(true, { enable_thinking: false })).toMatchObject({
    reasoning: undefined,
    content: 'At noon.',
  });
});

test("the dialect follows the upstream's template for this request", async () => {
  const text = '<|channel>thought\nHmm.<channel|>At noon.';
  const { ask } = await behind(
    (response, { path }) => {
      if (path === '/props')
        sendJson(response, 200, {
          chat_template: '<|channel>thought',
          chat_template_tool_use: '<tool_call>',
        });
      else startStream(response).end(chunk({ content: text }) + FINISH);
    },
    {},
    { dialect: 'auto' },
  );
  expect(await ask(true, { tools: undefined })).toMatchObject({ reasoning: 'Hmm.', content: 'At noon.' });
  expect((await ask(true)).content).toBe(text);
});
