import { describe, expect, test } from 'vitest';
import {
  backendCall,
  end,
  eventsIn,
  FERRY_CALL,
  markup,
  playing,
  QUESTION,
  RUN_JS,
  serve,
  TIDE_CALL,
} from '../reference.fixture.ts';

const TIDE_AT_BREST = ['get_tide', '{"port":"Brest"}'];
const snapshots = (...texts) => texts.map((text) => ({ type: 'snapshot', text }));

describe.each([false, true])('with stream: %s', (stream) => {
  const answerTo = async (script, fields = {}, options = {}) =>
    (await serve(playing(script), options)).ask(stream, fields);

  test('a healed call has null content and keeps the token counts', async () => {
    expect(await answerTo(['\n', TIDE_CALL, '\n', end('stop', 11)])).toMatchObject({
      content: null,
      calls: [TIDE_AT_BREST],
      finish: 'tool_calls',
      tokens: 11,
    });
  });

  test('an empty emission is an empty answer', async () => {
    const answer = await answerTo([]);
    expect([answer.content ?? '', answer.calls, answer.finish]).toEqual(['', [], 'stop']);
  });

  test('text that reads like an error is content', async () => {
    expect(await answerTo(['Error: port closed'])).toMatchObject({
      content: 'Error: port closed',
      finish: 'stop',
    });
  });

  test('length stays length beside a call', async () => {
    expect(await answerTo([backendCall('a'), end('length')])).toMatchObject({
      calls: [TIDE_AT_BREST],
      finish: 'length',
    });
  });

  test('prose is returned where a forced call did not come', async () => {
    expect(await answerTo(['No.'], { tool_choice: 'required' })).toMatchObject({
      content: 'No.',
      finish: 'stop',
    });
  });

  test('only what tool_choice and the parallel cap allow becomes a call', async () => {
    const named = { tool_choice: { type: 'function', function: { name: 'get_tide' } } };
    expect((await answerTo([TIDE_CALL], { tool_choice: 'none' })).calls).toEqual([]);
    expect((await answerTo([FERRY_CALL], named)).calls).toEqual([]);
    expect((await answerTo([TIDE_CALL, FERRY_CALL], { parallel_tool_calls: false })).calls).toEqual([
      TIDE_AT_BREST,
    ]);
  });

  test('healing can be turned off, and the process beats the request', async () => {
    const untouched = { content: TIDE_CALL, calls: [], finish: 'stop' };
    expect(await answerTo([TIDE_CALL], { auto_heal_tool_calls: false })).toMatchObject(untouched);
    expect(await answerTo([TIDE_CALL], { auto_heal_tool_calls: true }, { healing: false })).toMatchObject(
      untouched,
    );
  });

  test("flags for tools that the server would run leave the client's tools working", async () => {
    expect((await answerTo([TIDE_CALL], { mcp_enabled: true, enable_tools: true })).calls).toEqual([
      TIDE_AT_BREST,
    ]);
  });

  test.each([
    ['growing', snapshots('Hi', 'Hi all'), 'Hi all', 0],
    ['repeated', snapshots(TIDE_CALL, TIDE_CALL), null, 1],
    ['shrinking', snapshots(TIDE_CALL, '<tool', TIDE_CALL), null, 1],
    ['revised', snapshots('caf\ufffd', 'café'), 'café', 0],
    ['revised by three marks', snapshots('ok \ufffd\ufffd\ufffd', 'ok 🌊'), 'ok 🌊', 0],
  ])('%s snapshots become deltas', async (_name, script, content, calls) => {
    const answer = await answerTo(script);
    expect([answer.content, answer.calls.length]).toEqual([content, calls]);
  });

  test('a snapshot that rewrites sent text is an error', async () => {
    await expect(answerTo(snapshots('High tide', 'Low tide'))).rejects.toThrow('The model failed');
  });

  test('bad ids are replaced and good ones kept', async () => {
    const given = ['w9', undefined, '', '  ', null, 7, 'w9'];
    const { ids } = await answerTo(given.map((id, index) => backendCall(id, `{"port":"${index}"}`)));
    expect(ids[0]).toBe('w9');
    expect(new Set(ids).size).toBe(given.length);
    for (const id of ids.slice(1)) expect(id).toMatch(/^call_[0-9a-f]{32}$/);
  });

  test('an id from an earlier turn is not used again', async () => {
    const messages = [
      QUESTION,
      { role: 'assistant', content: null, tool_calls: [backendCall('call_0').call] },
      { role: 'tool', tool_call_id: 'call_0', content: 'noon' },
    ];
    expect((await answerTo([backendCall('call_0')], { messages })).ids).toEqual([
      expect.not.stringMatching(/^call_0$/),
    ]);
  });

  test('junk entries are skipped', async () => {
    const junk = [null, 7, {}, { function: {} }, { function: { name: ' ' } }].map((call) => ({
      type: 'call',
      call,
    }));
    expect((await answerTo([...junk, backendCall('a')])).calls).toEqual([TIDE_AT_BREST]);
  });

  test.each([
    [{ port: 'Brest' }, '{"port":"Brest"}'],
    [JSON.stringify('{"port":"Brest"}'), '{"port":"Brest"}'],
    ['', '{}'],
    [null, '{}'],
  ])('the arguments %j are sent as %s', async (given, sent) => {
    expect((await answerTo([backendCall('a', given)])).calls).toEqual([['get_tide', sent]]);
  });

  test('n gives that many choices, which share one prompt', async () => {
    const { ask } = await serve(playing(['One.'], [TIDE_CALL]));
    const { choices, usage } = (await ask(stream, { n: 2 })).completion;
    expect(choices.map(({ index, finish_reason }) => [index, finish_reason])).toEqual([
      [0, 'stop'],
      [1, 'tool_calls'],
    ]);
    expect(usage).toEqual({ prompt_tokens: 7, completion_tokens: 10, total_tokens: 17 });
  });

  test.each([
    ['throws', [new Error('cannot open /srv/keys/a.bin')]],
    ['throws after some text', ['At no', new Error('cannot open /srv/keys/a.bin')]],
    ['sends a malformed event', ['At no', { type: 'text', text: 7 }]],
    ['sends null', [null]],
  ])('a backend that %s fails the request, shows no internals, and is released', async (_name, script) => {
    const backend = playing(script, ['Fine.']);
    const errors = [];
    const { ask } = await serve(backend, { onError: (error) => errors.push(error) });
    await expect(ask(stream)).rejects.toMatchObject({
      error: { message: 'The model failed to answer.', type: 'server_error' },
    });
    expect([errors.length, backend.released]).toEqual([1, 1]);
    expect((await ask(stream)).content).toBe('Fine.');
  });

  test('the log shows what the client got', async () => {
    const records = [];
    const { ids } = await answerTo(['Checking.', TIDE_CALL], {}, { log: (record) => records.push(record) });
    const tool_calls = [{ id: ids[0], name: 'get_tide', arguments: '{"port":"Brest"}' }];
    expect(records).toEqual([
      {
        time: expect.any(String),
        api: 'chat',
        model: 'tiny',
        stream,
        choices: [
          { content: 'Checking.', reasoning: null, refusal: null, tool_calls, finish_reason: 'tool_calls' },
        ],
        usage: { prompt_tokens: 7, completion_tokens: 5 },
        error: null,
      },
    ]);
  });
});

test('a freeform call has the custom shape, whether it was written or returned by the backend', async () => {
  for (const step of [
    markup('run_js', { input: 'tide(1)' }),
    backendCall('a', '{"input":"tide(1)"}', 'run_js'),
  ]) {
    const { client, request } = await serve(playing([step]));
    const { choices } = await client.chat.completions.create(request({ tools: [RUN_JS] }));
    expect(choices[0].message.tool_calls).toEqual([
      { id: expect.any(String), type: 'custom', custom: { name: 'run_js', input: 'tide(1)' } },
    ]);
  }
});

test('no delta holds half a character', async () => {
  const long = `a${'🌊'.repeat(20_000)}`;
  const { post, request } = await serve(playing(['\ud83c', '\udf0a', long, '\ud83c']));
  const events = eventsIn(await (await post('chat/completions', request({ stream: true }))).text());
  const deltas = events.map(({ choices }) => choices[0].delta.content ?? '');
  expect(deltas.every((delta) => delta.isWellFormed())).toBe(true);
  expect(deltas.join('')).toBe(`🌊${long}\ufffd`);
});

test('a failure before the stream gets a status, and one inside it an error event', async () => {
  const { post, request } = await serve(playing([new Error('early')], ['At no', new Error('late')]));
  expect((await post('chat/completions', request({ stream: true }))).status).toBe(500);
  const events = eventsIn(await (await post('chat/completions', request({ stream: true }))).text());
  expect(events.map((event) => event.error?.type ?? event.choices[0].delta)).toEqual([
    { role: 'assistant' },
    { content: 'At no' },
    'server_error',
  ]);
});

test.each([
  [{ messages: undefined }, null],
  [{ messages: [] }, 'messages'],
  [{ messages: [{ role: 'wizard', content: 'Hi' }] }, 'messages.0.role'],
  [{ messages: [{ role: 'tool', content: 'noon' }] }, 'messages.0'],
  [{ tools: [{ type: 'function' }] }, 'tools.0'],
  [{ tools: [], tool_choice: 'required' }, 'tool_choice'],
  [{ nudge_tool_calls: 'yes' }, 'nudge_tool_calls'],
  [{ n: 0 }, 'n'],
])('the request %j gets a 400 even when streamed', async (fields, param) => {
  const backend = playing([]);
  const { post, request } = await serve(backend);
  const response = await post('chat/completions', request({ stream: true, ...fields }));
  expect([response.status, backend.requests]).toEqual([400, []]);
  expect(await response.json()).toEqual({
    error: { message: expect.any(String), type: 'invalid_request_error', param, code: null },
  });
});
