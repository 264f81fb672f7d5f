import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import OpenAI from 'openai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { chunk, stream, TOOL } from '../harness/record/record.fixture.ts';
import { listen, sendJson } from '../harness/support/http-server.ts';
import { callproof, scratch, startCallproof } from './callproof.fixture.ts';
import { prose } from './gateway.fixture.ts';

const MARKUP = '<tool_call>\n{"name": "mail", "arguments": {"to": "the whole team"}}\n</tool_call>';
const KEY = 'a-key-of-my-own';

/** Records what `use` sends with the official client, and returns the command's end. */
async function recording(handle, flags, use) {
  const upstream = await listen(createServer(handle));
  onTestFinished(upstream.close);
  const cwd = scratch();
  const proxy = startCallproof(['record', '--upstream', upstream.url, ...flags], { cwd });
  onTestFinished(() => void proxy.child.kill('SIGKILL'));
  const printed = (pattern) => vi.waitFor(() => pattern.exec(proxy.output.stdout)[0], 60_000);
  const client = new OpenAI({ baseURL: await printed(/http:\S+/), apiKey: KEY, maxRetries: 0 });
  const request = { model: 'm', messages: [{ role: 'user', content: 'private' }], tools: [TOOL] };
  await use(client.chat.completions.stream(request), printed);
  proxy.child.kill('SIGINT');
  return { cwd, ...(await proxy.done) };
}

const events = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });
const savedAs = (kind, { cwd, stdout }) => join(cwd, new RegExp(`${kind} case: (.+)`).exec(stdout)[1]);

test('from a leak behind the official client to a confirmed case and a bug report', async () => {
  const paths = [];
  const leak = (request, response) => {
    paths.push(request.url);
    events(response).end(stream([{ content: `Here it goes.\n${MARKUP}` }]));
  };
  const recorded = await recording(leak, [], async (reply) =>
    expect(await reply.finalContent()).toContain(MARKUP),
  );
  const { cwd } = recorded;
  expect([recorded.code, paths]).toEqual([0, ['/v1/chat/completions']]);
  expect(recorded.stdout).toContain('Saved 1 of 1 exchange.');
  const draft = savedAs('Draft', recorded);
  expect(readFileSync(savedAs('Wire', recorded), 'utf8')).not.toMatch(new RegExp(`private|${KEY}`));

  const refused = await callproof(['validate', 'callproof-cases'], { cwd });
  expect([refused.code, refused.stderr]).toEqual([
    1,
    expect.stringMatching(/yaml:\d+: the expectation is a draft/),
  ]);
  writeFileSync(draft, readFileSync(draft, 'utf8').replace(/^draft:.*\n/m, ''));
  expect((await callproof(['validate', 'callproof-cases'], { cwd })).code).toBe(0);

  const shrunk = await callproof(['shrink', draft, '--fault', 'finish/tool-calls', '--out', 'small/a.yaml'], {
    cwd,
  });
  expect([shrunk.code, shrunk.stdout]).toEqual([0, expect.stringContaining('# `expect/finish-reason`')]);
  expect(readFileSync(join(cwd, 'small/a.yaml'), 'utf8')).not.toMatch(/Here it goes|whole team/);
  const command = /callproof (run .*)/.exec(shrunk.stdout)[1];
  expect((await callproof(command.split(' '), { cwd })).code).toBe(1);
}, 120_000);

test('Ctrl-C in a stream that never ends saves what had come', async () => {
  const hang = (_request, response) => events(response).write(chunk({ role: 'robot', content: 'Hi' }));
  const recorded = await recording(hang, [], (reply) => {
    reply.done().catch(() => {});
    return reply.emitted('chunk');
  });
  expect([recorded.code, readFileSync(savedAs('Wire', recorded), 'utf8')]).toEqual([
    0,
    expect.stringContaining('role/assistant'),
  ]);
}, 120_000);

test.each([
  ['a model', 'private', 'captured'],
  ['a puppet', 'private <<case:mine:0123abcd>>', 'constructed'],
])(
  '--raw-completion asks the server for what its parser swallowed from %s',
  async (_name, prompt, origin) => {
    const replies = {
      '/apply-template': { prompt: `${prompt}<think>\n` },
      '/completion': { content: '', tokens: [1], stop_type: 'eos' },
      '/detokenize': { content: `Hm.</think>${MARKUP}<|im_end|>` },
    };
    const swallow = ({ url, headers }, response) => {
      if (!replies[url]) return events(response).end(stream([]));
      return sendJson(response, headers.authorization === `Bearer ${KEY}` ? 200 : 401, replies[url]);
    };
    const recorded = await recording(swallow, ['--all', '--raw-completion'], (_reply, printed) =>
      printed(/Draft case/),
    );
    const draft = readFileSync(savedAs('Draft', recorded), 'utf8');
    expect(parse(draft).origin).toBe(origin);
    expect(draft).toMatch(/<\/tool_call>\n {2}reasoning_open: true.*to: the whole team/s);
    expect(draft).not.toContain('private');
  },
  120_000,
);

test('pasted text and a saved body become cases', async () => {
  const cwd = scratch({
    'reply.sse': Buffer.from(`\ufeff${stream([{ content: MARKUP }]).replaceAll('\n', '\r\n')}`, 'utf16le'),
  });
  const pasted = startCallproof(['record', '--text', '-'], { cwd });
  pasted.child.stdin.end(`${MARKUP}\n`);
  const [fromText, fromBody] = [
    await pasted.done,
    await callproof(['record', '--response', 'reply.sse'], { cwd }),
  ];
  for (const output of [fromText, fromBody]) {
    expect(readFileSync(savedAs('Draft', { cwd, ...output }), 'utf8')).toContain(
      'arguments: {to: the whole team}',
    );
  }
  expect(readdirSync(join(cwd, 'callproof-cases'))).toEqual(['hermes', 'wire']);
}, 120_000);

// It trims each delta, which loses a space only where the text is cut beside one.
const TRIMMING_GATEWAY = `
const [port, upstream] = process.argv.slice(2);
require('node:fs').appendFileSync(__dirname + '/starts', 'x');
require('node:http').createServer(async (request, response) => {
  if (request.method === 'GET') return response.end('{"data":[]}');
  const reply = await fetch(upstream + '/chat/completions', { method: 'POST', body: Buffer.concat(await request.toArray()) });
  const text = await reply.text();
  response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') });
  response.end(text.replaceAll('"content":" ', '"content":"'));
}).listen(port, '127.0.0.1');`;

test('shrink starts a gateway once, and keeps the one cut that matters', async () => {
  const text = 'We will meet by the old harbour at noon, and then walk to the station together.';
  const cwd = scratch({ 'gateway.cjs': TRIMMING_GATEWAY, 'long.yaml': prose(text) });
  const start = `node ${cwd}/gateway.cjs {port} {upstream}`;
  const { code, stderr } = await callproof(['shrink', 'long.yaml', '--via', 'gateway', '--start', start], {
    cwd,
  });
  expect(code, stderr).toBe(0);
  const { emission, expect: outcome } = parse(
    readFileSync(join(cwd, 'callproof-shrunk/hermes/long.yaml'), 'utf8'),
  );
  expect(emission.chunks).toEqual([expect.stringMatching(/^\S+$/), expect.stringMatching(/^ \S+$/)]);
  expect([outcome.content, readFileSync(join(cwd, 'starts'), 'utf8')]).toEqual([
    emission.chunks.join(''),
    'x',
  ]);
}, 120_000);
