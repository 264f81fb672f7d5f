import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadCorpus } from '../harness/corpus/load-corpus.ts';
import { passingCase, resultsOf } from '../harness/report/results.fixture.ts';
import { baselineSettler } from '../harness/results/baseline/apply-baseline.ts';
import { updateBaseline } from '../harness/results/baseline/update-baseline.ts';
import { readTarget } from '../harness/routes/read-target.ts';
import { listen } from '../harness/support/http-server.ts';
import { callproof, scratch, startCallproof } from './callproof.fixture.ts';
import { prose, readResults, runCases, throughGateway } from './gateway.fixture.ts';

const CASES = { a: prose('Hello.', { modes: ['buffered'] }) };
const textsIn = (folder) => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));

describe('where results go', () => {
  test.each([
    ['--out', (blocked) => ['--out', blocked]],
    ['the baseline', (blocked) => ['--baseline', blocked, '--update-baseline']],
  ])('%s that cannot be written is refused before any request', async (_name, flags) => {
    const blocked = join(scratch({ file: '' }), 'file', 'below');
    const handle = vi.fn();
    const run = await throughGateway(handle, CASES, flags(blocked));
    expect([run.code, run.stderr]).toEqual([2, expect.stringMatching(/below.*cannot be written/)]);
    expect(handle).not.toHaveBeenCalled();
  });

  test('reports and a baseline whose place goes bad during the run are saved elsewhere', async () => {
    const [out, temporary] = [scratch(), scratch()];
    const baseline = join(out, 'known.yaml');
    const spoil = ({ relay }) => {
      for (const path of [baseline, join(out, 'results.json')]) mkdirSync(path, { recursive: true });
      return relay();
    };
    const flags = ['--out', out, '--baseline', baseline, '--update-baseline'];
    const run = await throughGateway(spoil, CASES, flags, { env: { TMPDIR: temporary } });
    const savedAs = (text) => /Saved as (\S+) instead/.exec(text)[1];
    expect(run.code).toBe(2);
    expect(readResults(savedAs(run.stderr)).cases).toMatchObject([{ id: 'a', verdict: 'pass' }]);
    expect(readFileSync(savedAs(run.stdout), 'utf8')).toMatch(/judged:\s+- a/);
  });

  test.each([[['run', '--target', 'missing.yaml']], [['merge', 'missing']]])(
    '%j leaves no earlier report, and all else',
    async (args) => {
      const out = scratch({ 'index.html': 'old', 'junit.xml': 'old', 'results.json': 'old', 'mine.txt': '' });
      expect((await callproof([...args, '--out', out])).code).toBe(2);
      expect(readdirSync(out)).toEqual(['mine.txt']);
    },
  );

  test.each(['old.yaml', 'new/new.yaml'])('a baseline that is a link to %s is written through', (name) => {
    const folder = scratch({ 'old.yaml': 'version: 1\n' });
    const link = join(folder, 'link.yaml');
    symlinkSync(name, link);
    const results = resultsOf([passingCase('a')]);
    baselineSettler(link, true)(results, results.cases);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(folder, name), 'utf8')).toMatch(/judged:\s+- a/);
  });
});

describe('--corpus twice', () => {
  test('runs both folders, and repeats a case with both', async () => {
    const more = scratch({ 'b.yaml': CASES.a });
    const { verdicts, cases } = await runCases(CASES, ['--corpus', more]);
    expect(verdicts).toEqual({ a: 'pass', b: 'pass' });
    expect(cases.a.command).toMatch(/--corpus \S+ --corpus \S+ --only a$/);
  });

  test('takes one folder once, and refuses one id or dialect from two', () => {
    const dialect = (title) => ({ 'own/dialect.yaml': { title, call_markers: [], control: 'x' } });
    const [first, second] = [scratch({ 'a.yaml': CASES.a }), scratch({ 'a.yaml': CASES.a })];
    expect(loadCorpus([first, `${first}/`]).cases).toHaveLength(1);
    expect(() => loadCorpus([first, second])).toThrow('the id "a" is already used');
    expect(() => loadCorpus([scratch(dialect('A')), scratch(dialect('B'))])).toThrow('already defined');
  });
});

describe('a proxy that never answers CONNECT', () => {
  async function start(timeout) {
    const sockets = [];
    const proxy = await listen(createServer().on('connect', (_request, socket) => sockets.push(socket)));
    const out = scratch();
    const flags = ['--url', 'https://target.invalid/v1', '--model', 'm', '--timeout', timeout, '--out', out];
    const env = { https_proxy: `http://127.0.0.1:${proxy.port}`, no_proxy: '', NO_PROXY: '' };
    const run = startCallproof(['run', '--via', 'live', ...flags], { env });
    onTestFinished(() => {
      run.child.kill('SIGKILL');
      for (const socket of sockets) socket.destroy();
      return proxy.close();
    });
    await vi.waitFor(() => expect(sockets).not.toEqual([]), 60_000);
    return run;
  }

  test('does not outlast the timeout', async () => {
    expect(await (await start('0.5')).done).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/timed out/),
    });
  });

  test('does not outlast Ctrl-C', async () => {
    const { child, done } = await start('600');
    child.kill('SIGINT');
    expect(await done).toMatchObject({ code: 2, stdout: expect.stringContaining('Interrupted') });
  });
});

describe('what must not get out', () => {
  test('a secret in --extra-body is sent, and is in no file or message', async () => {
    const extra = {
      litellm: { api_key: 'open-sesame' },
      user: 'u-4f9c2b7a1d8e6f3a5c0b9d2e',
      effort: 'medium',
    };
    const bodies = [];
    const echo = ({ body, relay }) => {
      bodies.push(body);
      return relay((text) => text.replace('Hello.', `${body.litellm.api_key} ${body.user}`));
    };
    const run = await throughGateway(echo, CASES, ['--extra-body', JSON.stringify(extra)]);
    const written = [run.stdout, ...textsIn(run.out)].join();
    expect([run.verdicts, bodies.at(-1)]).toMatchObject([{ a: 'fail' }, extra]);
    expect(written).not.toMatch(/sesame|4f9c2b7a/);
    expect(written).toContain('medium');
  });

  test("a target's log has its secrets hidden, and gives a CI runner no command", async () => {
    const start = `printf '%s\\n' "$DB_PASSWORD" '::error::one' '  ::add-mask::two' 'x ##[error]three' {port}; exit 1`;
    const folder = scratch({ 't.yaml': { via: 'gateway', start, env: { DB_PASSWORD: 'open-sesame' } } });
    const run = await runCases(CASES, ['--target', join(folder, 't.yaml')]);
    expect(run.stdout).toMatch(/\[API key\]\n.*error::one\n.*add-mask::two\n.*error\]three/);
    expect(run.stdout).not.toMatch(/^\s*::|##\[/m);
    expect([run.stdout, ...textsIn(run.out)].join()).not.toContain('sesame');
  });
});

// Each of these took minutes when every item was compared with every other.
describe('large files', () => {
  const many = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join('');
  const target = (text) => readTarget(join(scratch({ 't.yaml': text }), 't.yaml'), {});

  test('a map of 100,000 keys is read', () => {
    const { env } = target(`via: gateway\nstart: x {port}\nenv:\n${many(100_000, (n) => `  k${n}: v\n`)}`);
    expect(Object.keys(env)).toHaveLength(100_000);
  });

  test('50,000 unknown keys are refused', () => {
    expect(() => target(many(50_000, (n) => `k${n}: v\n`))).toThrow(/:1: .*"k0".*49980 more/s);
  });

  test('more than 1,000 aliases are refused', () => {
    const text = `env:\n${many(1001, (n) => `  a${n}: &a${n} v\n  b${n}: *a${n}\n`)}`;
    expect(() => target(text)).toThrow(':2003: more than the limit of 1000 aliases');
  });

  test('a baseline of 200,000 entries is updated from 5,000 cases', () => {
    const results = resultsOf(Array.from({ length: 5000 }, (_, n) => passingCase(`a/${n}`)));
    const ids = Array.from({ length: 200_000 }, (_, n) => `a/${n}`);
    const failures = ids.map((id) => ({ case: id, rule: 'expect/content', reason: 'Old' }));
    const updated = updateBaseline({ failures, judged: ids }, results, results.cases);
    expect([updated.failures.length, updated.judged.length]).toEqual([0, 5000]);
  });
});

test.each([
  ['chat', 'fail'],
  ['responses', 'skip'],
])('on %s, a target that goes past a token limit of 3 gets a %s', async (api, verdict) => {
  const cut = prose('', {
    request: { max_tokens: 3 },
    emission: { chunks: ['One', ' two', ' three', ' four', ' five', ' six'], ignores: ['max_tokens'] },
    expect: { content: 'One two three', finish_reason: 'length' },
  });
  expect((await runCases({ cut }, ['--api', api])).verdicts).toEqual({
    cut: verdict,
  });
});
