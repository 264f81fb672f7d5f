import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { eventsIn, playing, reading, serve, TIDE_CALL, untilAborted } from '../reference.fixture.ts';

const UNCLOSED = TIDE_CALL.replace('</tool_call>', '');

test('models are listed', async () => {
  const { client } = await serve(playing([]));
  expect((await client.models.list()).data).toMatchObject([{ id: 'tiny', object: 'model' }]);
});

test.each([
  ['text that is not JSON', 'chat/completions', '{oops', 400],
  ['a list', 'responses', '[]', 400],
  ['deep nesting', 'chat/completions', `{"a":${'['.repeat(9000)}${']'.repeat(9000)}}`, 400],
  ['too many bytes', 'chat/completions', ' '.repeat(33 * 2 ** 20), 413],
  ['a stop request with no id', 'cancel', '{}', 400],
  ['an unknown path', 'embeddings', '{}', 404],
  ['the wrong method', 'models', '{}', 405],
])('%s is refused with an error body', async (_name, path, body, status) => {
  const response = await (await serve(playing([]))).post(path, body);
  expect([response.status, (await response.json()).error.type]).toEqual([status, 'invalid_request_error']);
});

test('prose goes out at once, and comments keep the stream alive while markup is held', async () => {
  const { post, request } = await serve(playing(['On it.', UNCLOSED, untilAborted]), { heartbeatMs: 10 });
  const until = reading(await post('chat/completions', request({ stream: true })));
  await until('On it.');
  expect(await until(': keep-alive\n\n')).not.toContain('tool_call');
});

test('a stop request promotes nothing, even if the backend ignores it', async () => {
  const { post, request } = await serve(playing(['On it.', UNCLOSED, () => new Promise(() => {})]));
  const until = reading(await post('chat/completions', request({ stream: true, cancel_id: 'mine' })));
  await until('On it.');
  expect(await (await post('cancel', { cancel_id: 'other' })).json()).toEqual({ cancelled: false });
  expect(await (await post('cancel', { cancel_id: 'mine' })).json()).toEqual({ cancelled: true });
  const choices = eventsIn(await until('[DONE]')).map((event) => event.choices[0]);
  expect(choices.map(({ delta }) => delta.content ?? '').join('')).toBe(`On it.${UNCLOSED}`);
  expect(choices.flatMap(({ delta }) => delta.tool_calls ?? [])).toEqual([]);
  expect(choices.at(-1).finish_reason).toBe('stop');
});

test('a stop request after a call was sent finishes with stop', async () => {
  const { post, request } = await serve(playing([TIDE_CALL, untilAborted]));
  const until = reading(await post('chat/completions', request({ stream: true, cancel_id: 'mine' })));
  await post('cancel', { cancel_id: 'mine' });
  const choices = eventsIn(await until('[DONE]')).map((event) => event.choices[0]);
  expect(choices.at(-1).finish_reason).toBe('stop');
});

test.each([false, true])(
  'a disconnect stops the backend once, and the next request works (stream: %s)',
  async (stream) => {
    const backend = playing([UNCLOSED, untilAborted], ['Fine.']);
    const records = [];
    const { post, request, ask } = await serve(backend, { log: (record) => records.push(record) });
    const hangUp = new AbortController();
    const pending = post('chat/completions', request({ stream }), hangUp.signal).catch(() => {});
    await vi.waitFor(() => expect(backend.requests).toHaveLength(1));
    hangUp.abort();
    await pending;
    await vi.waitFor(() => expect(backend.released).toBe(1));
    expect((await ask(stream)).content).toBe('Fine.');
    expect(records).toMatchObject([{ choices: [], error: 'The client disconnected.' }, { error: null }]);
  },
);

test('a client that does not read holds the backend back', async () => {
  let produced = 0;
  const script = Array.from({ length: 5000 }, () => ['word '.repeat(3000), () => produced++]).flat();
  const backend = playing(script);
  const { url, request } = await serve(backend);
  const client = httpRequest(`${url}/chat/completions`, { method: 'POST' });
  await once(client.end(JSON.stringify(request({ stream: true }))), 'response');
  await sleep(500);
  expect(produced).toBeLessThan(2500);
  client.destroy();
  await vi.waitFor(() => expect(backend.released).toBe(1));
});
