import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import OpenAI from 'openai';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { encodeGguf } from '../../harness/puppet/formats/gguf.ts';
import { compilePuppet } from '../../harness/puppet/network/compile-puppet.ts';
import { packagePath } from '../../harness/support/package.ts';
import { callproof, scratch, startCallproof } from '../callproof.fixture.ts';

const INSTALLED = packagePath('.real/node-llama-cpp');
const EURO = Buffer.from('€');
const LONG = Array.from({ length: 1500 }, (_, index) => ` w${index % 50}`);
const SCRIPTS = {
  call: [
    '<tool_call>',
    '{"name": "get_tide", ',
    '"arguments": {"port": "a',
    ' !=',
    ' b',
    ' ,',
    '"}}',
    '</tool_call>',
  ],
  thought: ['Check', ' moon.', '</think>', 'At', ' noon.'],
  price: ['Pay ', EURO.subarray(0, 1), EURO.subarray(1, 2), EURO.subarray(2), '5 S', 'TO', 'P now'],
  emulated: ['TOOL_CALL ', '{"name": "get_tide", ', '"arguments": {"port": "Brest"}}'],
  long: ['Begin', ...LONG],
};
const tools = [{ type: 'function', function: { name: 'get_tide' } }];
const key = (name) => `<<case:${name}>>`;

// As control tokens, the markers are lost by a server that prints only ordinary ones.
const addedTokens = ['<|im_start|>', '<tool_call>', '</tool_call>', '<think>', '</think>'].map((text) => ({
  text,
  control: true,
  special: true,
}));
const chatTemplate = readFileSync(packagePath('corpus/hermes/qwen3-thinking.jinja'), 'utf8');
const scripts = Object.entries(SCRIPTS).map(([name, pieces]) => ({
  key: key(name),
  turn: 0,
  pieces: pieces.map((piece) => Buffer.from(piece)),
  endToken: '<|im_end|>',
}));
const gguf = encodeGguf(compilePuppet({ chatTemplate, addedTokens, endTokens: ['<|im_end|>'] }, scripts));
const folder = scratch({
  'tide.gguf': gguf,
  'cut.gguf': gguf.subarray(0, gguf.length / 2),
  'plain.jinja': '{% for message in messages %}{{ message.content }}{% endfor %}',
});
const model = join(folder, 'tide.gguf');

async function serve(...args) {
  const serving = startCallproof(['serve', '--gguf', model, ...args], { cwd: INSTALLED });
  await Promise.race([once(serving.child.stdout, 'data'), serving.done]);
  const baseURL = serving.output.stdout.match(/http\S+/)?.[0];
  if (!baseURL) throw new Error(serving.output.stderr);
  const client = new OpenAI({ baseURL, apiKey: 'none', maxRetries: 0 });
  const body = (name, fields) => ({
    model: 'tide',
    messages: [{ role: 'user', content: key(name) }],
    enable_thinking: false,
    ...fields,
  });
  return {
    ...serving,
    client,
    ask: (name, fields) => client.chat.completions.create(body(name, fields)),
    stream: (name, fields) =>
      client.chat.completions.stream(body(name, { stream_options: { include_usage: true }, ...fields })),
    stop: () => serving.child.kill() && serving.done,
  };
}

describe('a puppet served from its GGUF file', () => {
  let server;
  beforeAll(async () => {
    server = await serve('--context-size', '2048');
  });
  afterAll(() => server?.stop());

  test('says what it loaded', async () => {
    expect(server.output.stderr).toMatch(/Loaded tide with node-llama-cpp 3\.\S+ on \w.*, 2048 tokens/);
    expect((await server.client.models.list()).data).toMatchObject([{ id: 'tide' }]);
  });

  test('keeps control markers, and the space before punctuation', async () => {
    const [{ message, finish_reason }] = (await server.ask('call', { tools })).choices;
    expect([message.content, finish_reason]).toEqual([null, 'tool_calls']);
    expect(JSON.parse(message.tool_calls[0].function.arguments)).toEqual({ port: 'a != b ,' });
  });

  test('notices that the prompt opened the reasoning block', async () => {
    const { choices } = await server.ask('thought', { chat_template_kwargs: { enable_thinking: true } });
    expect(choices[0].message).toMatchObject({ reasoning_content: 'Check moon.', content: 'At noon.' });
  });

  test.each([
    [{}, 'Pay €5 STOP now', 'stop', 8],
    [{ temperature: 2, seed: -1 }, 'Pay €5 STOP now', 'stop', 8],
    [{ stop: 'STOP' }, 'Pay €5 ', 'stop', 7],
    [{ stop: 'now!' }, 'Pay €5 STOP now', 'stop', 8],
    [{ stop: 'STOP', max_tokens: 6 }, 'Pay €5 STO', 'length', 6],
    [{ max_completion_tokens: 3 }, 'Pay ', 'length', 3],
    [{ max_tokens: 8 }, 'Pay €5 STOP now', 'stop', 8],
    [{ max_tokens: 0 }, '', 'length', 0],
  ])('with %j writes %j in both modes', async (fields, content, reason, tokens) => {
    // Each byte of the prompt is a token, and so are its five markers and the key.
    const usage = { prompt_tokens: 'user\n\nassistant\n\n\n\n\n'.length + 6, completion_tokens: tokens };
    const replies = [
      await server.ask('price', fields),
      await server.stream('price', fields).finalChatCompletion(),
    ];
    for (const reply of replies) {
      expect(reply).toMatchObject({ choices: [{ finish_reason: reason }], usage });
      expect(reply.choices[0].message.content ?? '').toBe(content);
    }
  });

  test('ends with length when the context is full', async () => {
    const messages = [{ role: 'user', content: 'x'.repeat(2000) + key('long') }];
    const { choices, usage } = await server.ask('long', { messages });
    expect([choices[0].finish_reason, usage.total_tokens]).toEqual(['length', 2047]);
    expect(choices[0].message.content).toBe(SCRIPTS.long.slice(0, usage.completion_tokens).join(''));
  });

  test.each([
    [{ messages: [{ role: 'user', content: 'x'.repeat(2048) }] }, 'context length of 2048'],
    [
      { messages: [{ role: 'user', content: [{ type: 'image_url', image_url: { url: 'data:,' } }] }] },
      'text only',
    ],
    [{ response_format: { type: 'json_object' } }, 'response_format is not supported'],
    [{ seed: 'lucky' }, 'seed'],
  ])('refuses with a 400 (%#)', async (fields, message) => {
    const refusal = { status: 400, message: expect.stringContaining(message) };
    await expect(server.ask('price', { ...fields, stream: true })).rejects.toMatchObject(refusal);
  });

  test('answers requests that come at once', async () => {
    const replies = await Promise.all(['price', 'call', 'price'].map((name) => server.ask(name, { tools })));
    expect(replies.map(({ choices }) => choices[0].message.content)).toEqual([
      'Pay €5 STOP now',
      null,
      'Pay €5 STOP now',
    ]);
  });

  test('a stop request and a disconnect each free the model for the next request', async () => {
    const cancelled = server.stream('long', { cancel_id: 'mine' });
    await cancelled.emitted('content');
    expect(await server.client.post('/cancel', { body: { cancel_id: 'mine' } })).toEqual({ cancelled: true });
    const [{ message, finish_reason }] = (await cancelled.finalChatCompletion()).choices;
    expect(finish_reason).toBe('stop');
    expect(message.content.length).toBeLessThan(LONG.join('').length);

    for await (const _ of server.stream('long')) break;
    expect((await server.ask('price')).choices[0].message.content).toBe('Pay €5 STOP now');
  });
});

test('a template without tools gets emulation, and a signal ends a running generation', async () => {
  const server = await serve('--chat-template', join(folder, 'plain.jinja'));
  try {
    const { choices } = await server.ask('emulated', { tools });
    expect(choices[0].message.tool_calls).toMatchObject([{ function: { name: 'get_tide' } }]);
    await (await server.ask('long', { stream: true }))[Symbol.asyncIterator]().next();
  } finally {
    expect(await server.stop()).toMatchObject({ code: 0 });
  }
});

test.each([
  ['tide.gguf', folder, 'npm install --ignore-scripts node-llama-cpp'],
  ['plain.jinja', INSTALLED, 'cannot be read as a GGUF file'],
  ['cut.gguf', INSTALLED, 'Check that the file is whole'],
])('serving %s says what is wrong', async (file, cwd, message) => {
  const result = await callproof(['serve', '--gguf', join(folder, file)], { cwd, env: { NODE_PATH: '' } });
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});
