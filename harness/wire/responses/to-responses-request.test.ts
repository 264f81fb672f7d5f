import { expect, test } from 'vitest';
import { toResponsesRequest } from './to-responses-request.ts';

const WEATHER = { type: 'function', function: { name: 'weather', parameters: { type: 'object' } } };
const PATCH = { type: 'custom', custom: { name: 'patch' } };
const GRAMMAR = { syntax: 'regex', definition: 'a+' };

test.each([
  [
    { model: 'm', stream: true, stream_options: { include_usage: true }, n: 1, stop: null, vendor: 1 },
    { model: 'm', stream: true, vendor: 1 },
  ],
  [{ max_tokens: 5 }, { max_output_tokens: 5 }],
  [{ max_tokens: 5, max_completion_tokens: 3 }, { max_output_tokens: 3 }],
  [
    { reasoning_effort: 'low', parallel_tool_calls: false },
    { reasoning: { effort: 'low' }, parallel_tool_calls: false },
  ],
  [{ response_format: { type: 'json_object' } }, { text: { format: { type: 'json_object' } } }],
  [
    { response_format: { type: 'json_schema', json_schema: { name: 'n', schema: {}, strict: true } } },
    { text: { format: { type: 'json_schema', name: 'n', schema: {}, strict: true } } },
  ],
  [
    { tools: [WEATHER, PATCH] },
    {
      tools: [
        { type: 'function', name: 'weather', parameters: { type: 'object' }, strict: false },
        { type: 'custom', name: 'patch' },
      ],
    },
  ],
  [
    { tools: [{ type: 'custom', custom: { name: 'patch', format: { type: 'grammar', grammar: GRAMMAR } } }] },
    { tools: [{ type: 'custom', name: 'patch', format: { type: 'grammar', ...GRAMMAR } }] },
  ],
  [{ tool_choice: 'none' }, { tool_choice: 'none' }],
  [{ tool_choice: WEATHER }, { tool_choice: { type: 'function', name: 'weather' } }],
  [
    { tool_choice: { type: 'allowed_tools', allowed_tools: { mode: 'auto', tools: [PATCH] } } },
    { tool_choice: { type: 'allowed_tools', mode: 'auto', tools: [{ type: 'custom', name: 'patch' }] } },
  ],
])('translates %j', (request, expected) => {
  expect(toResponsesRequest(request)).toEqual({ body: { store: false, ...expected } });
});

test('history becomes items, and each result takes the kind of its call', () => {
  const calls = [
    { id: 'a', type: 'function', function: { name: 'weather', arguments: '{}' } },
    { id: 'b', type: 'custom', custom: { name: 'patch', input: 'x' } },
  ];
  const messages = [
    { role: 'developer', content: 'Be brief' },
    {
      role: 'user',
      content: [
        { type: 'text', text: 'See' },
        { type: 'image_url', image_url: { url: 'data:,' } },
      ],
    },
    { role: 'assistant', content: null, reasoning_content: 'Hm', tool_calls: calls },
    { role: 'tool', tool_call_id: 'a', content: '3' },
    { role: 'tool', tool_call_id: 'b', content: 'ok' },
    { role: 'assistant', content: [{ type: 'text', text: 'Done' }] },
  ];
  expect(toResponsesRequest({ messages }).body.input).toEqual([
    { type: 'message', role: 'developer', content: 'Be brief' },
    {
      type: 'message',
      role: 'user',
      content: [
        { type: 'input_text', text: 'See' },
        { type: 'input_image', image_url: 'data:,', detail: 'auto' },
      ],
    },
    { type: 'reasoning', summary: [], content: [{ type: 'reasoning_text', text: 'Hm' }] },
    { type: 'function_call', call_id: 'a', name: 'weather', arguments: '{}' },
    { type: 'custom_tool_call', call_id: 'b', name: 'patch', input: 'x' },
    { type: 'function_call_output', call_id: 'a', output: '3' },
    { type: 'custom_tool_call_output', call_id: 'b', output: 'ok' },
    { type: 'message', role: 'assistant', content: 'Done' },
  ]);
});

test.each([
  [{ stop: 'END' }, /stop/],
  [{ n: 2 }, /one choice/],
])('%j cannot be said', (request, reason) => {
  expect(toResponsesRequest(request)).toEqual({ unsupported: expect.stringMatching(reason) });
});
