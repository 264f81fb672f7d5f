import Anthropic from '@anthropic-ai/sdk';
import { expect, test } from 'vitest';
import { backendCall, end, playing, QUESTION, serve, TIDE, TIDE_CALL } from '../reference.fixture.ts';

const TOOLS = [{ name: 'get_tide', input_schema: TIDE.function.parameters }];
const REQUEST = { model: 'tiny', max_tokens: 2000, tools: TOOLS, messages: [QUESTION] };

async function connect(backend) {
  const { url, post } = await serve(backend);
  const client = new Anthropic({
    baseURL: new URL(url).origin,
    apiKey: 'client-key',
    authToken: null,
    maxRetries: 0,
  });
  const ask = (stream, fields = {}) =>
    stream
      ? client.messages.stream({ ...REQUEST, ...fields }).finalMessage()
      : client.messages.create({ ...REQUEST, ...fields });
  return { client, ask, post };
}

test.each([true, false])('the SDK finishes a tool loop with thinking (streamed: %s)', async (stream) => {
  const backend = playing(['<think>Ask the', ' table.</think>', 'Looking.', TIDE_CALL], ['At noon.']);
  const { ask } = await connect(backend);
  const thinking = { type: 'enabled', budget_tokens: 1024 };
  const first = await ask(stream, { thinking });
  expect(first).toMatchObject({
    stop_reason: 'tool_use',
    usage: { input_tokens: 7, output_tokens: 5 },
    content: [
      { type: 'thinking', thinking: 'Ask the table.', signature: expect.stringMatching(/./) },
      { type: 'text', text: 'Looking.' },
      { type: 'tool_use', name: 'get_tide', input: { port: 'Brest' } },
    ],
  });

  const { id } = first.content[2];
  const result = { type: 'tool_result', tool_use_id: id, content: '12:04' };
  const messages = [
    QUESTION,
    { role: 'assistant', content: first.content },
    { role: 'user', content: [result] },
  ];
  expect(await ask(stream, { thinking, messages })).toMatchObject({
    stop_reason: 'end_turn',
    content: [{ text: 'At noon.' }],
  });
  expect(backend.requests[1].messages.slice(1)).toEqual([
    {
      role: 'assistant',
      content: 'Looking.',
      reasoning_content: 'Ask the table.',
      tool_calls: [{ id, type: 'function', function: { name: 'get_tide', arguments: '{"port":"Brest"}' } }],
    },
    { role: 'tool', tool_call_id: id, content: '12:04' },
  ]);
});

test('a longer prompt counts as more tokens, and the model is not asked', async () => {
  const backend = playing([]);
  const { client } = await connect(backend);
  const count = async (fields) =>
    (await client.messages.countTokens({ model: 'tiny', messages: [QUESTION], ...fields })).input_tokens;
  const bare = await count({});
  expect(bare).toBeGreaterThan(0);
  expect(await count({ system: 'word '.repeat(400), tools: TOOLS })).toBeGreaterThan(bare + 400);
  expect(backend.requests).toEqual([]);
});

test.each([true, false])(
  'arguments that are no object are wrapped, unless they were cut (streamed: %s)',
  async (stream) => {
    const { ask } = await connect(
      playing([backendCall('f.x:0', '[1]')], [backendCall('a', '{"port":"Br'), end('length')]),
    );
    expect((await ask(stream)).content).toMatchObject([
      { id: expect.stringMatching(/^toolu_\w+$/), input: { INVALID_JSON: '[1]' } },
    ]);
    expect((await ask(stream)).stop_reason).toBe('max_tokens');
  },
);

test('a buffered input keeps every digit', async () => {
  const { post } = await connect(playing([backendCall('a', '{"port":12345678901234567891}')]));
  expect(await (await post('messages?beta=true', REQUEST)).text()).toContain(
    '"input":{"port":12345678901234567891}',
  );
});

test('a failure in the stream reaches the SDK as an error', async () => {
  const { ask } = await connect(playing(['At no', new Error('/secret/path')]));
  await expect(ask(true)).rejects.toThrow(/The model failed to answer.*api_error/);
});

test.each([
  ['messages', { ...REQUEST, max_tokens: undefined }, /max_tokens/],
  ['messages', { ...REQUEST, tools: [{ type: 'web_search_20250305', name: 'web_search' }] }, /input_schema/],
  ['messages', 'no JSON', /JSON object/],
  ['messages/count_tokens', { messages: [] }, /messages/],
])("a bad request to %s gets Anthropic's kind of error (%#)", async (path, body, complaint) => {
  const response = await (await connect(playing([]))).post(path, body);
  expect([response.status, await response.json()]).toEqual([
    400,
    { type: 'error', error: { type: 'invalid_request_error', message: expect.stringMatching(complaint) } },
  ]);
});
