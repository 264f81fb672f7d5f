import { describe, expect, test } from 'vitest';
import { backendCall, end, eventsIn, markup, playing, serve, TIDE, TIDE_CALL } from '../reference.fixture.ts';

const TOOLS = [
  { type: 'function', ...TIDE.function },
  { type: 'custom', name: 'run_js' },
];
const REQUEST = { model: 'tiny', input: 'When is high tide?', tools: TOOLS };

describe.each([false, true])('with stream: %s', (stream) => {
  async function respond(backend, fields = {}) {
    const { responses } = (await serve(backend)).client;
    const request = { ...REQUEST, ...fields };
    return stream ? responses.stream(request).finalResponse() : responses.create(request);
  }

  test('the official client gets reasoning, text and both kinds of call, in order', async () => {
    const script = [
      '<think>Hm',
      'm.</think>Check',
      'ing.',
      TIDE_CALL,
      '\n',
      markup('run_js', { input: 'tide(1)' }),
      '\n',
    ];
    expect(await respond(playing(script))).toMatchObject({
      status: 'completed',
      usage: { input_tokens: 7, output_tokens: 5, total_tokens: 12 },
      output: [
        { type: 'reasoning', content: [{ type: 'reasoning_text', text: 'Hmm.' }] },
        { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Checking.' }] },
        {
          type: 'function_call',
          call_id: expect.any(String),
          name: 'get_tide',
          arguments: '{"port":"Brest"}',
        },
        { type: 'custom_tool_call', call_id: expect.any(String), name: 'run_js', input: 'tide(1)' },
      ],
    });
  });

  test.each([['At no'], [backendCall('a', '{"po')]])(
    'running out of tokens in %j is incomplete',
    async (step) => {
      expect(await respond(playing([step, end('length')]))).toMatchObject({
        status: 'incomplete',
        incomplete_details: { reason: 'max_output_tokens' },
        output: [{ status: 'incomplete' }],
      });
    },
  );

  test('its own output and the results come back as one assistant turn and tool messages', async () => {
    const backend = playing(
      ['<think>Hmm.</think>Checking.', backendCall('a'), backendCall('b', '{"input":"1"}', 'run_js')],
      ['At noon.'],
    );
    const { output } = await respond(backend);
    const input = [
      {
        role: 'user',
        content: [
          { type: 'input_text', text: 'Tide?' },
          { type: 'input_image', image_url: 'data:,1' },
        ],
      },
      ...output,
      { type: 'function_call_output', call_id: 'a', output: 'noon' },
      { type: 'custom_tool_call_output', call_id: 'b', output: 'done' },
    ];
    await respond(backend, { input, instructions: 'Be brief.' });
    expect(backend.requests[1].messages).toEqual([
      { role: 'system', content: 'Be brief.' },
      {
        role: 'user',
        content: [
          { type: 'text', text: 'Tide?' },
          { type: 'image_url', image_url: { url: 'data:,1' } },
        ],
      },
      {
        role: 'assistant',
        reasoning_content: 'Hmm.',
        content: 'Checking.',
        tool_calls: [backendCall('a').call, backendCall('b', '{"input":"1"}', 'run_js').call],
      },
      { role: 'tool', tool_call_id: 'a', content: 'noon' },
      { role: 'tool', tool_call_id: 'b', content: 'done' },
    ]);
  });

  test('the choice, the limit and the format reach the backend', async () => {
    const backend = playing([TIDE_CALL]);
    const tool_choice = { type: 'allowed_tools', mode: 'auto', tools: [{ type: 'custom', name: 'run_js' }] };
    const text = { format: { type: 'json_object' } };
    const { output } = await respond(backend, { tool_choice, max_output_tokens: 9, text, store: false });
    expect(output.map(({ type }) => type)).toEqual(['message']);
    expect(backend.requests[0]).toMatchObject({
      tool_choice: { allowed_tools: { mode: 'auto', tools: [{ function: { name: 'run_js' } }] } },
      max_tokens: 9,
      response_format: { type: 'json_object' },
    });
  });

  test.each([
    { input: undefined },
    { input: [{ type: 'function_call_output' }] },
    { input: [{ role: 'user', content: 7 }] },
    { input: [{ type: 'item_reference', id: 'a' }] },
    { tools: [{ type: 'file_search' }] },
    { previous_response_id: 'resp_1' },
  ])('%j is refused', async (fields) => {
    await expect(respond(playing([]), fields)).rejects.toMatchObject({ status: 400 });
  });
});

test('a failure in the stream is an error event and then response.failed', async () => {
  const { post } = await serve(playing(['At no', new Error('cannot open /srv/keys/a.bin')]));
  const text = await (await post('responses', { ...REQUEST, stream: true })).text();
  expect(text).not.toContain('/srv');
  expect(eventsIn(text).slice(-2)).toMatchObject([
    { type: 'error', error: { message: 'The model failed to answer.' } },
    { type: 'response.failed', response: { status: 'failed', output: [{ status: 'incomplete' }] } },
  ]);
});
