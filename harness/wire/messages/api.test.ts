import { expect, test } from 'vitest';
import { APIS, apiOfRequest } from '../apis.ts';
import { readReply } from '../read-reply.ts';

const { messages: api } = APIS;
const USER = { role: 'user', content: 'Hi' };
const SCHEMA = { type: 'object', properties: { n: { type: 'integer' } } };
const TOOL = { type: 'function', function: { name: 'f', description: 'Does.', parameters: SCHEMA } };
const call = (id, text = '{"n":1}') => ({ id, type: 'function', function: { name: 'f', arguments: text } });
const calling = (...tool_calls) => ({ role: 'assistant', content: null, tool_calls });
const IMAGE = { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } };
const turnOf = (body) => api.assemble(readReply({ body: Buffer.from(body) }), 1, []).turns[0];

const CONVERSATION = {
  messages: [
    { role: 'system', content: 'Be brief.' },
    USER,
    { ...calling(call('a'), call('b')), content: 'Looking.', reasoning_content: 'Hm.' },
    { role: 'tool', tool_call_id: 'a', content: 'one' },
    { role: 'tool', tool_call_id: 'b', content: [IMAGE] },
    { role: 'user', content: [{ type: 'text', text: 'Go on.' }] },
  ],
  tools: [TOOL],
  tool_choice: 'required',
  parallel_tool_calls: false,
  stop: ['END'],
  max_tokens: 50,
  reasoning_effort: 'high',
};

test('a conversation is put as Anthropic takes it', () => {
  const use = (id) => ({ type: 'tool_use', id, name: 'f', input: { n: 1 } });
  const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } };
  expect(api.requestBody({ ...CONVERSATION, stream_options: { include_usage: true } })).toEqual({
    system: 'Be brief.',
    messages: [
      USER,
      {
        role: 'assistant',
        content: [
          { type: 'thinking', thinking: 'Hm.', signature: '' },
          { type: 'text', text: 'Looking.' },
          use('a'),
          use('b'),
        ],
      },
      {
        role: 'user',
        content: [
          { type: 'tool_result', tool_use_id: 'a', content: 'one' },
          { type: 'tool_result', tool_use_id: 'b', content: [image] },
          { type: 'text', text: 'Go on.' },
        ],
      },
    ],
    tools: [{ name: 'f', description: 'Does.', input_schema: SCHEMA }],
    tool_choice: { type: 'any', disable_parallel_tool_use: true },
    stop_sequences: ['END'],
    max_tokens: 50,
    thinking: { type: 'adaptive' },
    output_config: { effort: 'high' },
  });
});

test('and reads back as it was', () => {
  expect(api.inChatTerms(api.requestBody(CONVERSATION))).toEqual(CONVERSATION);
});

test.each([
  [true, 'adaptive'],
  [false, 'disabled'],
])("a template's thinking switch is said in the API's own way too (%s)", (enable_thinking, type) => {
  const chat_template_kwargs = { enable_thinking };
  expect(api.requestBody({ messages: [USER], chat_template_kwargs })).toMatchObject({
    chat_template_kwargs,
    thinking: { type },
  });
});

test('a limit and a schema are supplied, since the API demands them', () => {
  expect(
    api.requestBody({
      messages: [USER],
      tools: [{ type: 'function', function: { name: 'f', description: null } }],
    }),
  ).toEqual({
    messages: [USER],
    max_tokens: 32_000,
    tools: [{ name: 'f', input_schema: { type: 'object' } }],
  });
});

test.each([
  [{ n: 2 }, /no n/],
  [{ tools: [{ type: 'custom', custom: { name: 'f' } }] }, /freeform/],
  [{ response_format: { type: 'json_object' } }, /JSON mode/],
  [{ messages: [USER, calling(call('a', '{"n":')), USER] }, /no JSON object/],
  [{ messages: [USER, calling(call('f.x:0')), USER] }, /such an id/],
  [{ messages: [USER, calling(call('a', '{"n":12345678901234567891}')), USER] }, /round/],
])('%j cannot be said', (request, reason) => {
  expect(api.whyInexpressible({ messages: [USER], ...request })).toMatch(reason);
});

test('the input of a buffered call keeps every digit', () => {
  const input = '{"n":12345678901234567891,"s":"n\\"1","2":[1.10]}';
  const turn = turnOf(
    `{"type":"message","content":[{"type":"tool_use","id":"a","name":"f","input":${input}}]}`,
  );
  expect(turn.calls[0].text).toBe(input);
});

test('thinking goes back as it came, with its signature', () => {
  const thoughts = [
    { type: 'thinking', thinking: 'Hm.', signature: 'c2ln' },
    { type: 'redacted_thinking', data: 'x' },
  ];
  const content = [...thoughts, { type: 'tool_use', id: 'a', name: 'f', input: {} }];
  const next = api.followingRequest(
    { messages: [USER] },
    turnOf(JSON.stringify({ type: 'message', content })),
    ['one'],
  );
  expect(api.requestBody(next).messages[1]).toEqual({ role: 'assistant', content });
});

test('a request is told from one of Chat Completions where it can be', () => {
  const bodies = [api.requestBody(CONVERSATION), CONVERSATION, { messages: [USER] }];
  expect(bodies.map((body) => apiOfRequest(body))).toEqual(['messages', 'chat', 'chat']);
});
