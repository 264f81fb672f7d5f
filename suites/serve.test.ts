import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  chunk,
  connect,
  mockUpstream,
  reading,
  startStream,
  TIDE_CALL,
} from '../harness/reference/reference.fixture.ts';
import { sendJson } from '../harness/support/http-server.ts';
import { CLI, callproof, scratch, startCallproof } from './callproof.fixture.ts';

const KEY = 'sk-test-0123456789abcdef';

const writing = (content) =>
  mockUpstream((response) => startStream(response).end(chunk({ content }, 'stop')));

async function startServe(upstream, args, env = {}) {
  const serving = startCallproof(['serve', '--port', '0', '--upstream', upstream.url, ...args], { env });
  onTestFinished(() => void serving.child.kill());
  await vi.waitFor(() => expect(serving.output.stdout).toMatch(/http:\/\/127\.0\.0\.1:\d+\/v1\n/), 30_000);
  return { ...serving, ...connect(serving.output.stdout.match(/http\S+/)[0]) };
}

test.each(['SIGINT', 'SIGTERM'])('serve stops cleanly on %s, with a stream still open', async (signal) => {
  const upstream = await mockUpstream((response) =>
    startStream(response).write(chunk({ content: 'At noon.' })),
  );
  const { post, request, child, done } = await startServe(upstream, ['--dialect', 'hermes']);
  await reading(await post('chat/completions', request({ stream: true })))('At noon.');
  child.kill(signal);
  expect(await done).toMatchObject({ code: 0, stderr: '' });
});

test('the key goes to the upstream and nowhere else', async () => {
  const upstream = await mockUpstream((response, { body }) => {
    if (body.stream) startStream(response).end(chunk({ content: `${KEY} ${TIDE_CALL}` }, 'stop'));
    else sendJson(response, 500, { error: { message: `cannot use ${KEY}` } });
  });
  const log = join(scratch(), 'requests.jsonl');
  const { ask, child, done } = await startServe(upstream, ['--dialect', 'hermes', '--log', log], {
    CALLPROOF_API_KEY: KEY,
  });
  await ask(true);
  await expect(ask(false)).rejects.toMatchObject({ status: 502, message: expect.not.stringContaining(KEY) });
  child.kill();
  expect((await done).stderr).toContain('cannot use [API key]');
  expect(upstream.seen.map(({ headers }) => headers.authorization)).toEqual([
    `Bearer ${KEY}`,
    `Bearer ${KEY}`,
  ]);
  const text = readFileSync(log, 'utf8');
  expect(text).not.toContain(KEY);
  expect(text.trim().split('\n').map(JSON.parse)).toMatchObject([
    { choices: [{ tool_calls: [{ name: 'get_tide' }] }], error: null },
    { choices: [], error: 'The upstream failed with status 500.' },
  ]);
});

test.each([
  [['--no-healing'], {}],
  [[], { CALLPROOF_NO_HEALING: '1' }],
])('healing is off for the process with %j %j', async (args, env) => {
  const { ask } = await startServe(await writing(TIDE_CALL), ['--dialect', 'hermes', ...args], env);
  expect(await ask(true, { auto_heal_tool_calls: true })).toMatchObject({ content: TIDE_CALL, calls: [] });
});

test('--dialect auto reads a bare block only for a MiMo model', async () => {
  const block = '<tool_call><function=run_js>tide(1);</function></tool_call>';
  const { client } = await startServe(await writing(block), ['--dialect', 'auto']);
  const respond = (model) =>
    client.responses.create({ model, input: 'Go.', tools: [{ type: 'custom', name: 'run_js' }] });
  expect((await respond('mimo-v2.6-pro')).output).toMatchObject([
    { type: 'custom_tool_call', input: 'tide(1);' },
  ]);
  expect((await respond('mimo-v2-pro')).output_text).toBe(block);
});

test('--chat-template names the dialect, and --reasoning-open says where the prompt ended', async () => {
  const template = join(scratch({ 'model.jinja': '<|channel>thought\n<channel|>' }), 'model.jinja');
  const { ask } = await startServe(await writing('Hmm.<channel|>At noon.'), [
    '--chat-template',
    template,
    '--reasoning-open',
  ]);
  expect(await ask(false)).toMatchObject({ reasoning: 'Hmm.', content: 'At noon.' });
});

test('--fault breaks a real client', async () => {
  const { ask } = await startServe(await writing('At noon.'), [
    '--dialect',
    'hermes',
    '--fault',
    'finish/present',
  ]);
  await expect(ask(true)).rejects.toThrow('missing finish_reason');
});

test.each([
  [['--dialect', 'klingon'], 'Unknown dialect "klingon". See `callproof list dialects`.'],
  [['--fault', 'nonsense'], 'Unknown fault "nonsense"'],
  [['--port', 'eighty'], '--port must be a whole number'],
  [['--upstream', 'localhost:8080'], '--upstream must be a URL'],
  [['--chat-template', 'missing.jinja'], 'missing.jinja: no such file'],
  [['--log', 'missing/requests.jsonl'], 'Cannot write the log'],
])('serve %j is refused', async (args, message) => {
  const upstream = await writing('');
  const result = await callproof(['serve', '--upstream', upstream.url, ...args], { cwd: scratch() });
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('a port that is taken is refused', async () => {
  const upstream = await writing('');
  const result = await callproof(['serve', '--upstream', upstream.url, '--port', `${upstream.port}`]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('Pick another port') });
});

test('serve passes as a gateway that claims its dialect', async () => {
  const start = `"${process.execPath}" "${CLI}" serve --port {port} --dialect hermes --upstream {upstream}`;
  const cases = ['hermes/backend-*', 'hermes/error-*', 'hermes/disconnect-*', 'hermes/*-round-trip'];
  const target = ['--via', 'gateway', '--start', start, '--claim', 'hermes', 'healing'];
  const result = await callproof(['run', ...target, '--only', ...cases, '--out', join(scratch(), 'out')]);
  expect(result).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/PASSED, (\d+) of \1 judged: \1 passed/),
  });
});
