import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadCorpus } from '../harness/corpus/load-corpus.ts';
import { startShell } from '../harness/routes/target/shell.ts';
import { runCorpus } from '../harness/run/replay/replay.ts';
import { scratch, startCallproof } from './callproof.fixture.ts';
import { prose, readResults } from './gateway.fixture.ts';
import { corpusOf, MIB } from './misbehaving.fixture.ts';

// Answers a case that says "last" in full, and is gone before the next.
const PROXY = `
import { createServer } from 'node:http';
const [port, upstream] = process.argv.slice(2);
const server = createServer(async (request, response) => {
  const body = request.method === 'POST' ? Buffer.concat(await request.toArray()) : undefined;
  const reply = await fetch(upstream + request.url.slice(3), { method: request.method, body });
  const text = await reply.text();
  if (text.includes('last')) server.close();
  const headers = { 'content-type': reply.headers.get('content-type'), connection: 'close' };
  response.writeHead(reply.status, headers).end(text);
}).listen(port, '127.0.0.1');
`;

/** A command that never gets ready or ends, and whose work is done by a grandchild. */
function sleeper() {
  const file = join(scratch(), 'pid');
  const started = () =>
    vi.waitFor(() => Number(readFileSync(file, 'utf8').match(/^(\d+)\n/)[1]), { timeout: 60_000 });
  return { command: `sleep 600 & echo $! > ${file}; wait; echo {port}`, started };
}

const expectEnded = (pid) => vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 10_000);

function runInProcess(cases, target, options = {}) {
  const corpus = loadCorpus(corpusOf(cases));
  const settings = {
    corpus,
    cases: corpus.cases,
    api: 'chat',
    seed: 1,
    logPath: join(scratch(), 'target.log'),
  };
  return runCorpus({ ...settings, target: { via: 'gateway', ...target }, ...options });
}

function startRun(command) {
  const out = scratch();
  const args = [
    '--corpus',
    corpusOf({ a: prose('Hi') }),
    '--out',
    out,
    '--via',
    'gateway',
    '--start',
    command,
  ];
  const run = startCallproof(['run', ...args], { env: { TMPDIR: scratch() } });
  onTestFinished(() => void run.child.kill());
  return { ...run, out };
}

test('Ctrl-C during the start ends the target, and the reports say so', async () => {
  const { command, started } = sleeper();
  const { child, done, out } = startRun(command);
  const pid = await started();
  child.kill('SIGINT');
  expect(await done).toMatchObject({ code: 2, stderr: '' });
  expect(readResults(out).problems).toEqual(['Interrupted after 0 of 1 cases.']);
  await expectEnded(pid);
});

test('a run that is killed outright leaves no target and no half-written results', async () => {
  const { command, started } = sleeper();
  const { child, out } = startRun(command);
  const pid = await started();
  child.kill('SIGKILL');
  await expectEnded(pid);
  expect(existsSync(join(out, 'results.json'))).toBe(false);
});

test('a run that is killed the moment that its target starts leaves no target', async () => {
  const file = join(scratch(), 'pid');
  await startRun(`echo $$ > ${file}; kill -s KILL $PPID; exec sleep 30 # {port}`).done;
  await expectEnded(Number(readFileSync(file, 'utf8')));
});

test('an interrupt during a set-up step ends the step', async () => {
  const { command, started } = sleeper();
  const interrupt = new AbortController();
  const target = { before_start: [command], start: 'false {port}' };
  const running = runInProcess({ a: prose('Hi') }, target, { signal: interrupt.signal });
  const pid = await started();
  interrupt.abort();
  expect((await running).problems).toEqual(['Interrupted after 0 of 1 cases.']);
  await expectEnded(pid);
});

test('a target that never gets ready is ended at its time limit', async () => {
  const { command, started } = sleeper();
  const results = await runInProcess({ a: prose('Hi') }, { start: command, start_timeout: 2 });
  expect(results.problems).toEqual([expect.stringContaining('did not get ready within 2 s')]);
  await expectEnded(await started());
});

test('a target that goes down between two cases fails neither, and the run is no success', async () => {
  const start = `node ${join(scratch({ 'proxy.mjs': PROXY }), 'proxy.mjs')} {port} {upstream}`;
  const results = await runInProcess(
    { a: prose('last', { modes: ['buffered'] }), b: prose('Hi') },
    { start },
  );
  expect(results).toMatchObject({
    status: 'inconclusive',
    cases: [{ verdict: 'pass' }, { verdict: 'pass' }],
    problems: [expect.stringContaining('was down when b was sent')],
  });
});

test('a line without end fills neither the log nor the message', async () => {
  const logPath = join(scratch(), 'target.log');
  const command = `head -c ${70 * MIB} /dev/zero | tr '\\0' x; printf '\\nthe end'`;
  const shell = startShell(command, { env: process.env, logPath });
  await shell.exited;
  await vi.waitFor(() => expect(shell.tail()).toMatch(/\nthe end$/), 10_000);
  await shell.stop();
  expect(shell.tail().length).toBeLessThan(20_000);
  expect(statSync(logPath).size).toBeLessThan(65 * MIB);
});

test('a log that cannot be written stops nothing', async () => {
  const shell = startShell('echo Hi', { env: process.env, logPath: join(scratch(), 'gone', 'target.log') });
  await vi.waitFor(() => expect(shell.tail()).toBe('Hi'), 10_000);
  await shell.stop();
});
