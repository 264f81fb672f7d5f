import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { upstreamBackend } from '../harness/reference/backends/upstream-backend.ts';
import {
  chunk,
  mockUpstream,
  QUESTION,
  serve,
  sse,
  startStream,
} from '../harness/reference/reference.fixture.ts';
import { flood, MIB } from './misbehaving.fixture.ts';

const ANSWER = chunk({ content: 'At noon.' }, 'stop') + sse('[DONE]');
const DEEP = `${'['.repeat(200_000)}${']'.repeat(200_000)}`;

/** The server before an upstream that misbehaves for requests with a `seed`. */
async function behind(misbehave, options = {}) {
  const upstream = await mockUpstream((response, { body }) =>
    body?.seed ? misbehave(response) : startStream(response).end(ANSWER),
  );
  const server = await serve(upstreamBackend({ url: upstream.url }), options);
  const expectAlive = async () => expect((await server.ask(true)).content).toBe('At noon.');
  return { ...server, expectAlive };
}

async function rawClient(url, text) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  await new Promise((resolve) => socket.write(text, resolve));
  return socket;
}

function posting(fields, missingBytes = 0) {
  const body = JSON.stringify({ model: 'tiny', messages: [QUESTION], ...fields });
  const length = body.length + missingBytes;
  return `POST /v1/chat/completions HTTP/1.1\r\nhost: a\r\ncontent-length: ${length}\r\n\r\n${body}`;
}

test('clients that stall, leave in mid-request or speak no HTTP hold up no other', async () => {
  const { url, expectAlive } = await behind(() => {});
  await rawClient(url, 'POST /v1/chat/compl');
  await rawClient(url, posting({}, 100));
  (await rawClient(url, posting({}, 100))).resetAndDestroy();
  const [reply] = await once(await rawClient(url, 'Hello?\r\n\r\n'), 'data');
  expect(reply.toString()).toMatch(/^HTTP\/1.1 400/);
  await expectAlive();
});

test('a client that leaves while the upstream hangs frees the upstream', async () => {
  let socket;
  let isFreed;
  const freed = new Promise((resolve) => {
    isFreed = resolve;
  });
  const { url, expectAlive } = await behind((response) => {
    response.once('close', isFreed);
    socket.destroy();
  });
  socket = await rawClient(url, '');
  socket.write(posting({ seed: 1 }));
  await freed;
  await expectAlive();
});

test('a client that never reads is dropped, which frees the upstream', async () => {
  let isFreed;
  const freed = new Promise((resolve) => {
    isFreed = resolve;
  });
  const endless = (response) =>
    flood(startStream(response), chunk({ content: 'la '.repeat(20_000) })).then(isFreed);
  const { url, expectAlive } = await behind(endless, { heartbeatMs: 5 });
  (await rawClient(url, posting({ seed: 1, stream: true }))).pause();
  await freed;
  await expectAlive();
});

test.each([
  ['an HTML error page', (response) => response.writeHead(502).end('<h1>Bad Gateway</h1>'), /status 502/],
  ['an HTML page as a success', (response) => response.end('<h1>Welcome</h1>'), /stopped before/],
  ['no response', (response) => response.destroy(), /could not be reached/],
  [
    'a reset inside an event',
    (response) => startStream(response).write(ANSWER.slice(0, 40), () => response.destroy()),
    /connection broke/,
  ],
  [
    'deep JSON in a call',
    (response) =>
      startStream(response).end(
        ANSWER.replace('"content"', `"tool_calls":[{"function":{"arguments":${DEEP}}}],"content"`),
      ),
    /The upstream/,
  ],
  ['deep JSON', (response) => startStream(response).end(sse(DEEP)), /other than a JSON object/],
  [
    'an event without end',
    (response) => flood(startStream(response), `data: ${'x'.repeat(MIB)}\n`),
    /over 64 MiB/,
  ],
  [
    'a stream without end',
    (response) => flood(startStream(response), sse({ choices: [], padding: 'x'.repeat(MIB) })),
    /over 128 MiB/,
  ],
])('%s from the upstream is an error for that client alone', async (_name, misbehave, message) => {
  const { ask, expectAlive } = await behind(misbehave);
  await expect(ask(true, { seed: 1 })).rejects.toThrow(message);
  await expectAlive();
});

test.each([
  ['stays open after its end', (response) => startStream(response).write(ANSWER), 'At noon.'],
  [
    'has invalid UTF-8',
    (response) => startStream(response).end(Buffer.from(ANSWER.replace('noon', 'n\xffn'), 'latin1')),
    'At n\ufffdn.',
  ],
])('an upstream stream that %s is still answered from', async (_name, misbehave, content) => {
  const { ask } = await behind(misbehave);
  expect((await ask(true, { seed: 1 })).content).toBe(content);
});
