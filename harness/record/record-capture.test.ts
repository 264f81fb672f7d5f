import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { checkTranscript } from '../judge/check-transcript.ts';
import { startReferenceServer } from '../reference/start-reference-server.ts';
import { validateFiles } from '../validate/validate-files.ts';
import { chunk, REQUEST, record, stream } from './record.fixture.ts';

const ALL = { settings: { all: true } };
const MARKUP = '<tool_call>\n{"name": "mail", "arguments": {"to": "jo@corp.example"}}\n</tool_call>';
const letters = (text) => [...text].map((content) => ({ content }));
const opening = (index) => ({
  tool_calls: [{ index, id: `call_${index}`, type: 'function', function: { name: 'mail', arguments: '' } }],
});
const fragment = (index, text) => ({ tool_calls: [{ index, function: { arguments: text } }] });
const CALL = [opening(0), fragment(0, '{"to":'), fragment(0, '"Jo"}')];
const FAULTY = stream(CALL, 'stop');

test('a correct exchange is saved only if asked for', async () => {
  expect(await record(stream(CALL, 'tool_calls'))).toMatchObject({ rules: [], wire: undefined });
  expect((await record(stream(CALL, 'tool_calls'), ALL)).wire.breaks).toEqual([]);
});

test('a fault is saved byte for byte, with what the rules need of the request', async () => {
  const { wire, saved, out, draft } = await record(FAULTY, {
    request: { ...REQUEST, user: 'private', api_key: 'private' },
  });
  expect(wire).toMatchObject({ origin: 'captured', response: FAULTY, breaks: ['finish/tool-calls'] });
  expect(Object.keys(wire.request.tools[0].function.parameters.properties)).toEqual(['to', 'description']);
  expect(saved).not.toContain('private');
  expect(draft).toBeUndefined();
  expect(validateFiles([out]).problems).toEqual([]);
});

test('prompts are kept if asked for, but never credentials', async () => {
  const request = { ...REQUEST, api_key: 'hush', extra_headers: { a: 'hush' } };
  const { wire, saved } = await record(FAULTY, { request, settings: { keepPrompts: true } });
  expect(wire.request).toEqual(REQUEST);
  expect(saved).not.toContain('hush');
});

test('rules that read the history still find their fault without the prompts', async () => {
  const earlier = {
    id: 'call_0',
    type: 'function',
    function: { name: 'mail', arguments: '{"to":"private"}' },
  };
  const messages = [
    { role: 'user', name: 'private', content: 'private, in JSON please' },
    { role: 'assistant', content: null, tool_calls: [earlier] },
    { role: 'tool', tool_call_id: 'call_0', content: 'private' },
  ];
  const request = { ...REQUEST, messages, response_format: { type: 'json_object' } };
  const reused = await record(stream(CALL, 'tool_calls'), { request });
  const prose = await record(stream([{ content: 'No.' }]), { request });
  expect([reused.wire.breaks, prose.wire.breaks]).toEqual([['tool-call/id-unique'], ['format/json']]);
  expect(reused.saved).not.toContain('private');
});

test('leaked markup becomes a draft, masked although each letter came alone', async () => {
  const { draft, wireCase, wire, masked, out } = await record(stream(letters(MARKUP)));
  const hidden = MARKUP.replace('jo@corp.example', 'xx@xxxx.xxxxxxx');
  expect(checkTranscript(wireCase).turn.content).toBe(hidden);
  expect([wire.origin, masked]).toEqual(['reconstructed', ['e-mail address']]);
  expect(draft).toMatchObject({
    dialect: 'hermes',
    origin: 'reconstructed',
    draft: 'reference',
    emission: { text: hidden },
    expect: { tool_calls: [{ name: 'mail', arguments: { to: 'xx@xxxx.xxxxxxx' } }] },
  });
  expect(validateFiles([out]).problems).toEqual([
    expect.stringMatching(/yaml:\d+: the expectation is a draft from the reference/),
  ]);
});

test('a stream that puts its pieces in the wrong field is masked too', async () => {
  const { wire } = await record(stream(letters('jo@corp.example')).replaceAll('"delta"', '"message"'), ALL);
  expect([...wire.response.matchAll(/"content":"(.)"/g)].map(([, letter]) => letter).join('')).toBe(
    'xx@xxxx.xxxxxxx',
  );
});

test('markup that is left over beside a call is no emission', async () => {
  const { rules, draft } = await record(stream([{ content: '</tool_call>' }, ...CALL], 'tool_calls'));
  expect([rules, draft]).toEqual([['content/no-markup-leak'], undefined]);
});

test('interleaved calls are masked each by itself', async () => {
  const texts = ['{"to":"jo@corp.example"}', '{"to":"/home/jane/mail"}'];
  const deltas = [...texts[0]].flatMap((_letter, at) =>
    texts.map((text, index) => fragment(index, text[at])),
  );
  const { wireCase } = await record(stream([opening(0), opening(1), ...deltas], 'tool_calls'), ALL);
  expect(checkTranscript(wireCase).turn.calls.map(({ text }) => text)).toEqual([
    '{"to":"xx@xxxx.xxxxxxx"}',
    '{"to":"/home/xxxx/mail"}',
  ]);
});

function withLogprobs(tokens, content, completion_tokens = tokens.length) {
  const logprobs = {
    content: tokens.map((token) => ({ token, bytes: [...Buffer.from(token)], logprob: 0 })),
  };
  const choices = [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop', logprobs }];
  const usage = { prompt_tokens: 1, completion_tokens, total_tokens: completion_tokens + 1 };
  const body = JSON.stringify({ id: 'c', object: 'chat.completion', created: 1, model: 'm', choices, usage });
  return record(body, { ...ALL, request: { ...REQUEST, stream: false } });
}

test('logprobs give the tokens that the server lost', async () => {
  const tokens = ['Hi', '<tool_call>', '\n{"name": "mail", "arguments": {}}\n', '</tool_call>'];
  const { draft } = await withLogprobs([...tokens, '<|im_end|>'], 'Hi');
  expect(draft).toMatchObject({
    origin: 'captured',
    emission: { chunks: tokens },
    expect: { content: 'Hi' },
  });
  expect((await withLogprobs(tokens, 'Hi', 40)).draft).toBeUndefined();
});

test('logprobs cannot give away what was masked', async () => {
  const { wire } = await withLogprobs(['jo', '@corp', '.example'], 'jo@corp.example');
  expect(JSON.parse(wire.response).choices[0]).toMatchObject({
    message: { content: 'xx@xxxx.xxxxxxx' },
    logprobs: null,
  });
});

test('an error that quotes the key and the prompt is saved without them', async () => {
  const body = JSON.stringify({
    detail: [{ msg: 'No my-gateway-key for: My private question is this.', input: REQUEST }],
  });
  const { wire, saved, findings } = await record(body, {
    status: 422,
    secrets: ['my-gateway-key'],
    contentType: 'application/json',
  });
  expect(wire.response).toMatch(/^HTTP\/1.1 422\n/);
  expect(wire.breaks).toEqual(['error/body-shape']);
  expect(saved).not.toContain('private');
  expect(saved + JSON.stringify(findings)).not.toContain('gateway');
});

async function fromReference(path, request, fault = undefined) {
  async function* generate() {
    for (const text of `Ask al@corp.example ${MARKUP}`.match(/.{1,3}/gs)) yield { type: 'text', text };
    yield { type: 'end', reason: 'stop', usage: { promptTokens: 1, completionTokens: 1 } };
  }
  const backend = { models: async () => ['m'], generate: async () => ({ events: generate() }) };
  const server = await startReferenceServer({ backend, dialect: 'hermes', fault });
  const reply = await fetch(server.url + path, { method: 'POST', body: JSON.stringify(request) });
  return reply.text().finally(server.close);
}
const RESPONSES_REQUEST = {
  model: 'm',
  stream: true,
  instructions: 'private',
  input: 'private',
  tools: [{ type: 'function', ...REQUEST.tools[0].function }],
};

test('on Responses, every copy of a text is masked alike and the echoed prompt is dropped', async () => {
  const body = await fromReference('/responses', RESPONSES_REQUEST);
  const { wire, saved } = await record(body, { ...ALL, api: 'responses', request: RESPONSES_REQUEST });
  expect(body).toMatch(/corp\.example.*function_call/s);
  expect(wire.breaks).toEqual([]);
  expect(saved).not.toMatch(/private|corp|\.exa/);
});

test.each([
  ['chat', '/chat/completions', REQUEST],
  ['responses', '/responses', RESPONSES_REQUEST],
])('wherever a %s client hangs up, a correct server is accused of nothing', async (api, path, request) => {
  const body = await fromReference(path, request);
  const ends = [...body.matchAll(/\n\n/g)].flatMap(({ index }) => [index + 2, index + 30]);
  expect(ends.length).toBeGreaterThan(10);
  for (const end of ends) {
    expect((await record(body.slice(0, end), { api, request, ending: 'hung-up' })).findings).toEqual([]);
  }
});

test('the event that made a client hang up is judged', async () => {
  const body =
    chunk({ role: 'assistant' }) + chunk({ tool_calls: [{ ...opening(0).tool_calls[0], index: undefined }] });
  const { wire, out } = await record(`${body}data: {"id`, { ending: 'hung-up' });
  expect(wire).toMatchObject({ response: body, breaks: ['tool-call/index-present'] });
  expect(validateFiles([out]).problems).toEqual([]);
});

test.each([
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['deflate', deflateRawSync],
  ['br', brotliCompressSync],
])('a body in %s is judged', async (encoding, compress) => {
  expect((await record(compress(FAULTY), { encoding })).wire.response).toBe(FAULTY);
});

test.each([
  ['an unknown encoding', FAULTY, { encoding: 'zstd' }, /zstd/],
  ['broken compression', FAULTY, { encoding: 'gzip' }, /cannot be read/],
  ['a redirect', '', { status: 307 }, /redirected/],
  ['half a buffered reply that the client gave up', '{"id":', { ending: 'hung-up' }, /hung up/],
])('%s is not judged, and says why', async (_name, body, options, reason) => {
  const { findings, remarks } = await record(body, options);
  expect([findings, remarks]).toEqual([undefined, [expect.stringMatching(reason)]]);
});

test.each([
  ['invalid UTF-8', Buffer.from(stream([{ content: 'caf\u00e9' }]), 'latin1'), {}, 'sse/utf8'],
  [
    'an HTML error page',
    '<html>Bad gateway</html>',
    { status: 502, contentType: 'text/html' },
    'error/body-shape',
  ],
  [
    'a wrong media type',
    stream([{ content: 'Hi' }]),
    { contentType: 'text/plain; a=b' },
    'http/content-type',
  ],
  ['a reset inside an event', FAULTY.slice(0, 300), { ending: 'reset' }, 'finish/present'],
])('%s gives a valid wire case', async (_name, body, options, rule) => {
  const { wire, out } = await record(body, options);
  expect(wire.breaks).toContain(rule);
  expect(validateFiles([out]).problems).toEqual([]);
});

test.each([
  ['deep JSON', `data: ${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}\n\n`, /nested too deeply/],
  ['a huge event', stream([{ content: ' '.repeat(9 * 2 ** 20) }], 'eos'), /over the 8 MiB/],
])('%s is judged, but not saved', async (_name, body, reason) => {
  const { rules, wire, remarks } = await record(body);
  expect(rules).not.toEqual([]);
  expect([wire, remarks]).toEqual([undefined, [expect.stringMatching(reason)]]);
});
