import { describe, expect, test, vi } from 'vitest';
import {
  end,
  FERRY,
  FERRY_CALL,
  markup,
  playing,
  QUESTION,
  serve,
  TIDE,
  TIDE_CALL,
} from './reference.fixture.ts';
import { completeToolLoop, streamToolLoop } from './tool-loop.ts';

const tideAt = (port) => [markup('get_tide', { port })];

/** The official client against the real server. */
async function* askServer({ chat }, stream, fields) {
  const request = { model: 'tiny', ...fields };
  const chunks = stream ? chat.completions.stream(request) : undefined;
  for await (const { choices } of chunks ?? []) {
    if (choices[0].delta.content) yield { type: 'text', text: choices[0].delta.content };
  }
  const [{ message, finish_reason }] = (
    await (chunks?.finalChatCompletion() ?? chat.completions.create(request))
  ).choices;
  if (!stream && message.content) yield { type: 'text', text: message.content };
  for (const call of message.tool_calls ?? []) yield { type: 'call', call };
  yield { type: 'finish', reason: finish_reason };
}

async function setUp(stream, ...scripts) {
  const backend = playing(...scripts);
  const { client } = await serve(backend);
  const [run, release] = [vi.fn(() => 'noon'), vi.fn()];
  const acquire = vi.fn(() => ({ ask: (request) => askServer(client, stream, request), release }));
  const tools = [TIDE, FERRY].map((declaration) => ({ declaration, run }));
  const counts = () => ({
    asked: backend.requests.length,
    ran: run.mock.calls.length,
    leases: [acquire.mock.calls.length, release.mock.calls.length],
  });
  return { backend, run, counts, loop: { acquire, messages: [QUESTION], tools } };
}

describe.each([false, true])('with stream: %s', (stream) => {
  test('calls come before their results, and the next turn sees both', async () => {
    const { loop, backend, counts } = await setUp(stream, ['Checking.', TIDE_CALL, FERRY_CALL], ['At noon.']);
    const { text, transcript } = await completeToolLoop(loop);
    const [first, second] = transcript[0].tool_calls;
    expect(transcript).toEqual([
      { role: 'assistant', content: 'Checking.', tool_calls: [first, second] },
      { role: 'tool', tool_call_id: first.id, content: 'noon' },
      { role: 'tool', tool_call_id: second.id, content: 'noon' },
      { role: 'assistant', content: 'At noon.' },
    ]);
    expect(text).toBe('At noon.');
    expect(backend.requests[1]).toMatchObject({
      tools: [TIDE, FERRY],
      messages: [QUESTION, ...transcript.slice(0, 3)],
    });
    expect(counts()).toEqual({ asked: 2, ran: 2, leases: [1, 1] });
  });

  test('eight rounds run and the ninth does not, also when two calls alternate', async () => {
    const { loop, counts } = await setUp(
      stream,
      ...Array.from({ length: 12 }, (_, turn) => tideAt(`${turn % 2}`)),
    );
    await expect(completeToolLoop(loop)).rejects.toMatchObject({ kind: 'too-many-rounds' });
    expect(counts()).toEqual({ asked: 9, ran: 8, leases: [1, 1] });
  });

  test('the same calls twice in a row are an error, whatever the key order', async () => {
    const turns = [
      { port: 'Brest', days: 1 },
      { days: 1, port: 'Brest' },
    ].map((args) => [markup('get_tide', args)]);
    const { loop, counts } = await setUp(stream, ...turns);
    await expect(completeToolLoop(loop)).rejects.toMatchObject({ kind: 'repeated-calls' });
    expect(counts()).toEqual({ asked: 2, ran: 1, leases: [1, 1] });
  });

  test('a stop records the calls and runs none', async () => {
    const { loop, counts } = await setUp(stream, [TIDE_CALL, FERRY_CALL]);
    const review = (call) => (call.function.name === 'book_ferry' ? 'stop' : 'run');
    expect((await completeToolLoop({ ...loop, review })).transcript).toMatchObject([
      { tool_calls: [{}, {}] },
    ]);
    expect(counts()).toEqual({ asked: 1, ran: 0, leases: [1, 1] });
  });

  test('the calls of a turn that was cut off do not run', async () => {
    const { loop, counts } = await setUp(stream, [TIDE_CALL, end('length')]);
    await completeToolLoop(loop);
    expect(counts()).toEqual({ asked: 1, ran: 0, leases: [1, 1] });
  });

  test('a tool that throws ends the loop and releases the model', async () => {
    const { loop, run, counts } = await setUp(stream, [TIDE_CALL]);
    run.mockRejectedValue(new Error('no network'));
    await expect(completeToolLoop(loop)).rejects.toThrow('no network');
    expect(counts().leases).toEqual([1, 1]);
  });

  test('a model that fails is released', async () => {
    const { loop, counts } = await setUp(stream, [new Error('out of memory')]);
    await expect(completeToolLoop(loop)).rejects.toThrow('The model failed');
    expect(counts().leases).toEqual([1, 1]);
  });

  test('a consumer that leaves early releases the model', async () => {
    const { loop, counts } = await setUp(stream, ['Checking.', TIDE_CALL]);
    const events = streamToolLoop(loop);
    expect((await events.next()).value).toEqual({ type: 'text', text: 'Checking.' });
    await events.return();
    expect(counts()).toEqual({ asked: 1, ran: 0, leases: [1, 1] });
  });
});

test('text grows as it arrives', async () => {
  const { loop } = await setUp(true, ['At', ' noon.']);
  const events = [];
  for await (const event of streamToolLoop(loop)) events.push(event.text ?? event.message.role);
  expect(events).toEqual(['At', ' noon.', 'assistant']);
});

test('an unknown tool gets a result that says so', async () => {
  const turns = [
    [{ type: 'call', call: { id: 'a', type: 'custom', custom: { name: 'drop_db', input: '' } } }],
    [],
  ];
  const acquire = () => ({ ask: () => turns.shift(), release() {} });
  const { transcript } = await completeToolLoop({ acquire, messages: [QUESTION], tools: [] });
  expect(transcript[1]).toEqual({
    role: 'tool',
    tool_call_id: 'a',
    content: 'There is no tool named "drop_db".',
  });
});
