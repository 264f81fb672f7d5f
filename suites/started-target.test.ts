import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { CLI, scratch, startCallproof } from './callproof.fixture.ts';
import { markupCase, prose, readResults, runCases } from './gateway.fixture.ts';

// Relays to its upstream, notes each start, and dies or hangs on a word.
const PROXY = `
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
const [port, upstream] = process.argv.slice(2);
appendFileSync(new URL('pids', import.meta.url), process.pid + '\\n');
console.log('listening, and my key is', process.env.CALLPROOF_API_KEY);
process.on('SIGTERM', () => process.env.STUBBORN || process.exit());
createServer(async (request, response) => {
  const body = request.method === 'POST' ? Buffer.concat(await request.toArray()) : undefined;
  const reply = await fetch(upstream + request.url.slice(3), { method: request.method, body });
  const text = await reply.text();
  if (text.includes('poison')) process.exit(1);
  if (text.includes('forever')) return console.log('hanging');
  response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') }).end(text);
}).listen(port, '127.0.0.1');
`;

function proxy() {
  const folder = scratch({ 'proxy.mjs': PROXY });
  // The trailing command keeps the shell from handing its process over, so the proxy is a grandchild.
  const start = `node ${join(folder, 'proxy.mjs')} {port} {upstream}; true`;
  const pids = () => readFileSync(join(folder, 'pids'), 'utf8').trim().split('\n').map(Number);
  return { start, flags: ['--via', 'gateway', '--start', start], pids };
}

async function expectEnded(pids) {
  await vi.waitFor(() => {
    for (const pid of pids) expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  }, 10_000);
}

test('a started target is stopped afterwards, even if it ignores SIGTERM, and its log is kept without the key', async () => {
  const { flags, pids } = proxy();
  const run = await runCases({ a: prose('Hi') }, flags, {
    env: { STUBBORN: '1', CALLPROOF_API_KEY: 'sk-test-123456' },
  });
  expect([run.code, run.verdicts.a]).toEqual([0, 'pass']);
  expect(readFileSync(join(run.out, 'target.log'), 'utf8')).toContain('listening, and my key is [API key]\n');
  await expectEnded(pids());
});

test('a case that kills the target fails, and the target is restarted for the rest', async () => {
  const { flags, pids } = proxy();
  const run = await runCases({ a: prose('Hi'), b: prose('poison'), c: prose('Ho') }, flags);
  expect(run.verdicts).toEqual({ a: 'pass', b: 'fail', c: 'pass' });
  expect(pids()).toHaveLength(2);
  await expectEnded(pids());
});

test('Ctrl-C stops the target and still writes what was judged', async () => {
  const { flags, pids } = proxy();
  const corpus = scratch({ 'a.yaml': prose('Hi'), 'b.yaml': prose('forever') });
  const out = scratch();
  const { child, done } = startCallproof(['run', '--corpus', corpus, '--out', out, ...flags]);
  await vi.waitFor(() => expect(readFileSync(join(out, 'target.log'), 'utf8')).toContain('hanging'), 60_000);
  child.kill('SIGINT');
  expect((await done).code).toBe(2);
  expect(readResults(out)).toMatchObject({
    problems: ['Interrupted after 1 of 2 cases.'],
    cases: [{ id: 'a', verdict: 'pass' }],
  });
  await expectEnded(pids());
});

test('a command that ends before it is ready is reported with its output', async () => {
  const run = await runCases({ a: prose('Hi') }, [
    '--via',
    'gateway',
    '--start',
    'echo no port {port}; exit 3',
  ]);
  expect([run.code, run.verdicts.a]).toEqual([2, 'error']);
  expect(run.stdout).toMatch(/ended with 3 before it was ready.*no port \d+/s);
});

test('a target file gives files, environment, version and unsupported fields', async () => {
  const target = {
    name: 'My proxy',
    via: 'gateway',
    files: { 'upstream.txt': '{upstream}' },
    env: { LISTEN: '{port}' },
    before_start: ['echo 1.2.3 > {dir}/version.txt'],
    start: proxy().start.replace('{port} {upstream}', '$LISTEN "$(cat {dir}/upstream.txt)"'),
    version: 'cat {dir}/version.txt',
    unsupported: ['n'],
  };
  const path = join(scratch({ 'target.yaml': target }), 'target.yaml');
  const run = await runCases({ one: prose('Hi'), two: prose('Hi', { request: { n: 2 } }) }, [
    '--target',
    path,
  ]);
  expect(run.results.target).toMatchObject({ name: 'My proxy', version: '1.2.3' });
  expect(run.verdicts).toEqual({ one: 'pass', two: 'skip' });
});

test('the reference passes as a gateway that claims its dialect', async () => {
  const start = `node ${CLI} serve --port {port} --dialect hermes --upstream {upstream}`;
  const run = await runCases({ call: markupCase('parse') }, [
    '--via',
    'gateway',
    '--start',
    start,
    '--claim',
    'hermes',
  ]);
  expect([run.code, run.cases.call.verdict, run.cases.call.relayed]).toEqual([0, 'pass', false]);
});

// Makes up a key at each start, answers before its model is loaded, and echoes the key in its errors.
const GUARDED = `
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
const [port, upstream] = process.argv.slice(2);
const key = 'sk-made-' + randomUUID();
let isLoaded = false;
createServer(async (request, response) => {
  const body = request.method === 'POST' ? Buffer.concat(await request.toArray()) : undefined;
  if (request.headers.authorization !== 'Bearer ' + key) return response.writeHead(401).end();
  if (body && !isLoaded) return response.writeHead(400).end();
  const reply = await fetch(upstream + request.url.slice(3), { method: request.method, body });
  const text = await reply.text();
  if (text.includes('poison')) process.exit(1);
  response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') });
  response.end(text.replace('leak', key));
}).listen(port, '127.0.0.1', () => {
  console.log('  API Key:  \\x1b[1m' + key + '\\x1b[0m\\nTry: Bearer ' + key);
  setTimeout(() => console.error('Model loaded', (isLoaded = true)), 1500);
});
`;

function guarded(fields) {
  const start = `node ${join(scratch({ 'guarded.mjs': GUARDED }), 'guarded.mjs')} {port} {upstream}`;
  const target = { via: 'gateway', start, api_key_after: 'API Key:', ready_line: 'Model loaded', ...fields };
  return ['--target', join(scratch({ 'target.yaml': target }), 'target.yaml')];
}

test('a key that the target prints is used after each start, and is written nowhere', async () => {
  const run = await runCases({ a: prose('leak'), b: prose('poison'), c: prose('Ho') }, guarded());
  expect(run.verdicts).toEqual({ a: 'fail', b: 'fail', c: 'pass' });
  const written = readdirSync(run.out).map((name) => readFileSync(join(run.out, name), 'utf8'));
  expect([...written, run.stdout, run.stderr].join()).not.toContain('sk-made');
  expect(readFileSync(join(run.out, 'target.log'), 'utf8')).toContain('Try: Bearer [API key]');
});

test('a line that never comes is named', async () => {
  const run = await runCases({ a: prose('Hi') }, guarded({ api_key_after: 'Token:', start_timeout: 1 }));
  expect(readResults(run.out).problems).toEqual([
    expect.stringContaining('did not print a key after "Token:"'),
  ]);
});
