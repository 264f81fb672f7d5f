import { expect, test } from 'vitest';
import { backendRequest } from './backend-request.ts';
import { backendCall, FERRY, playing, QUESTION, RUN_JS, serve, TIDE } from './reference.fixture.ts';

const image = (url) => ({ type: 'image_url', image_url: { url } });
const HISTORY = [
  { role: 'system', content: 'Be brief.' },
  QUESTION,
  {
    role: 'assistant',
    content: 'Checking.',
    tool_calls: [backendCall('a').call, backendCall('b', '{oops').call],
  },
  { role: 'tool', tool_call_id: 'a', content: 'noon' },
  { role: 'tool', tool_call_id: 'b', content: [{ type: 'text', text: 'unknown' }] },
];

test('messages, images, tools, the choice and the limits pass, and our own fields do not', () => {
  const request = {
    messages: [
      ...HISTORY,
      { role: 'developer', content: 'Use knots.' },
      { role: 'user', content: [image('data:,1'), { type: 'text', text: 'And here?' }, image('data:,2')] },
    ],
    tools: [TIDE, FERRY],
    tool_choice: { type: 'function', function: { name: 'get_tide' } },
    stop: ['END'],
    max_tokens: 9,
    seed: 1,
  };
  const ours = { n: 2, cancel_id: 'x', nudge_tool_calls: true, auto_heal_tool_calls: true };
  expect(backendRequest({ ...request, ...ours }, 'hermes')).toEqual(request);
});

test('a freeform tool is lowered in the declaration, the choice and the history', () => {
  const call = { id: 'a', type: 'custom', custom: { name: 'run_js', input: 'tide("x")' } };
  const messages = [{ role: 'assistant', tool_calls: [call] }];
  const parameters = { type: 'object', properties: { input: { type: 'string' } }, required: ['input'] };
  expect(backendRequest({ messages, tools: [RUN_JS], tool_choice: RUN_JS }, 'mimo')).toEqual({
    messages: [
      { role: 'assistant', tool_calls: [backendCall('a', '{"input":"tide(\\"x\\")"}', 'run_js').call] },
    ],
    tools: [{ type: 'function', function: { name: 'run_js', parameters } }],
    tool_choice: { type: 'function', function: { name: 'run_js' } },
  });
});

test('arguments that came back as an object are sent on as a string', () => {
  const messages = [{ role: 'assistant', tool_calls: [backendCall('a', { port: 'Brest' }).call] }];
  expect(backendRequest({ messages }, 'hermes').messages[0].tool_calls).toEqual([backendCall('a').call]);
});

test('emulation puts the convention first, and turns history into marker lines and user turns', () => {
  const tool_choice = { type: 'function', function: { name: 'get_tide' } };
  const { messages, ...rest } = backendRequest(
    { messages: HISTORY, tools: [TIDE, FERRY], tool_choice },
    'emulated',
  );
  expect(rest).toEqual({});
  expect(messages[0].content).toMatch(/^To call a tool.*TOOL_CALL.*must call.*Be brief\.$/s);
  expect(messages[0].content).toContain(JSON.stringify(TIDE.function));
  expect(messages[0].content).not.toContain('book_ferry');
  expect(messages.slice(1)).toEqual([
    QUESTION,
    {
      role: 'assistant',
      content:
        'Checking.\nTOOL_CALL {"name": "get_tide", "arguments": {"port":"Brest"}}\nTOOL_CALL {"name": "get_tide", "arguments": "{oops"}',
    },
    { role: 'user', content: 'Result of get_tide (a):\nnoon\n\nResult of get_tide (b):\nunknown' },
  ]);
});

test('emulation shows no convention when no tool may be called', () => {
  expect(backendRequest({ messages: [QUESTION], tools: [TIDE], tool_choice: 'none' }, 'emulated')).toEqual({
    messages: [QUESTION],
  });
});

test('an emulated call reaches the client with an id', async () => {
  const backend = playing(['TOOL_CALL {"name":"get_tide","arguments":{"port":"Brest"}}']);
  const answer = await (await serve(backend, { dialect: 'emulated' })).ask(false);
  expect(answer).toMatchObject({
    calls: [['get_tide', '{"port":"Brest"}']],
    ids: [expect.stringMatching(/^call_/)],
  });
  expect(backend.requests[0]).not.toHaveProperty('tools');
});
