import { exec, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readTarget } from '../harness/routes/read-target.ts';
import { packagePath } from '../harness/support/package.ts';
import { callproof, scratch } from './callproof.fixture.ts';
import {
  CASES,
  call,
  corpus,
  corpusOf,
  folder,
  model,
  run,
  runLoaded,
  says,
  shout,
  startCommand,
} from './puppet.fixture.ts';
import { puppetServer } from './puppet-server.fixture.ts';

test.each(['gguf', 'safetensors'])(
  'a started server gets each case under the profile it needs (%s)',
  async (format) => {
    const start = startCommand(await puppetServer());
    const { code, verdicts, results } = await run([
      '--via',
      'puppet',
      '--start',
      start,
      '--model-format',
      format,
    ]);
    expect(verdicts).toEqual({
      ...Object.fromEntries(Object.keys(CASES).map((id) => [id, 'pass'])),
      snapshots: 'skip',
    });
    expect(results.templates.map(({ profile }) => profile)).toEqual(['qwen3', 'qwen3-thinking']);
    expect(results.target.claims).toEqual(['hermes']);
    expect(code).toBe(0);
  },
);

test('a server that dies fails the case only if it died of the script', async () => {
  const runDying = async (quirks) =>
    (
      await run([
        '--via',
        'puppet',
        '--start',
        startCommand(await puppetServer(undefined, quirks)),
        '--only',
        'call',
      ])
    ).verdicts;
  expect(await runDying({ diesOn: 'Lima' })).toEqual({ call: 'fail' });
  // With its warning masked too, the puppet babbles until the limit.
  const babbles = { grammar: { Lima: '5', '~DERAILED~': '5' }, diesOn: '5'.repeat(18) };
  expect(await runDying(babbles)).toEqual({ call: 'skip' });
});

test("a stand-in cannot fail a case, but the user's own template can", async () => {
  const start = startCommand(await puppetServer(undefined, { alter: shout }));
  const puppet = { profiles: { '*': { stand_in_for: ['*'] } } };
  const files = scratch({ 'target.yaml': { via: 'puppet', start, puppet } });
  const args = ['--target', join(files, 'target.yaml'), '--only', 'call'];
  expect((await run(args)).cases.call).toMatchObject({
    verdict: 'skip',
    reason: expect.stringContaining('stand-in'),
  });
  const template = packagePath('corpus/hermes/qwen3.jinja');
  expect((await run([...args, '--chat-template', template])).verdicts).toEqual({ call: 'fail' });
});

describe('a server that is already running', () => {
  test("is judged on the loaded profile's cases, and fails for a fault of its own", async () => {
    const { code, verdicts } = await runLoaded({ alter: shout });
    expect(verdicts).toMatchObject({ call: 'fail', thought: 'pass', 'pre-opened': 'skip' });
    expect(code).toBe(1);
  });

  test('is not blamed for what its grammar made the model write', async () => {
    const { cases } = await runLoaded({ grammar: { Lima: '5' } }, 'call');
    expect(cases.call).toMatchObject({ verdict: 'skip', reason: expect.stringContaining('grammar') });
  });

  test('does not pass on an answer that only looks right', async () => {
    const mend = (message) => (message.content?.includes('DERAILED') ? mended : message);
    const calls = [{ id: 'a', type: 'function', function: { name: 'f', arguments: '{"city":"Lima"}' } }];
    const mended = { role: 'assistant', content: null, tool_calls: calls };
    expect((await runLoaded({ grammar: { Lima: '5' }, alter: mend }, 'call')).verdicts).toEqual({
      call: 'skip',
    });
  });

  test('fails for a 500 on the script, but not for one after its grammar changed the script', async () => {
    expect((await runLoaded({ failsOn: 'Lima' }, 'call')).verdicts).toEqual({ call: 'fail' });
    const steered = await runLoaded({ grammar: { Lima: '5' }, failsOn: 'DERAILED' }, 'call');
    expect(steered.verdicts).toEqual({ call: 'skip' });
  });

  test('is not judged on an error that came after its grammar kept the model from ending', async () => {
    const quirks = { failsOn: 'Lima', quotesOutput: true };
    expect((await runLoaded(quirks, 'call')).verdicts).toEqual({ call: 'fail' });
    expect((await runLoaded({ ...quirks, neverEnds: '5' }, 'call')).verdicts).toEqual({ call: 'skip' });
  });

  test('fails for a 400 on the script, and under another rule for one on the request', async () => {
    const { verdicts } = await runLoaded({ failsOn: 'Lima', failsWith: 400 }, 'call');
    expect(verdicts).toEqual({ call: 'fail' });
    const { cases } = await runLoaded({ refusesTools: true }, 'call');
    expect(cases.call.findings.map(({ rule }) => rule)).toContain('request/accepted');
  });

  test('proves delivery by logprobs that spell tokens as the vocabulary does', async () => {
    expect((await runLoaded({ rawTokens: true, alter: shout }, 'call')).verdicts).toEqual({ call: 'fail' });
  });

  test('has its reasoning cases skipped if it does not separate a plain thought', async () => {
    const { code, verdicts } = await runLoaded({ noReasoning: true });
    expect(verdicts).toMatchObject({ thought: 'skip', call: 'pass' });
    expect(code).toBe(0);
  });

  test('claims nothing if it returns a plain call as text, and is still judged', async () => {
    const { code, results, cases } = await runLoaded({ noCalls: true, noReasoning: true });
    expect(results.target.claims).toEqual([]);
    for (const id of ['call', 'thought']) expect(cases[id]).toMatchObject({ verdict: 'pass', relayed: true });
    expect(code).toBe(0);
    expect((await runLoaded({ noCalls: true, alter: shout }, 'call')).verdicts).toEqual({ call: 'fail' });
  });

  test('has the dialect skipped if it neither parses a plain call nor returns it', async () => {
    const { code, results } = await runLoaded({ failsOn: 'Oslo' });
    expect(results.summary).toMatchObject({ skip: 7, fail: 0 });
    expect(code).toBe(2);
  });
});

test('a dialect on which the server cannot start does not stop the later ones', async () => {
  const start = `{check} && ${startCommand(await puppetServer())}`;
  const profiles = { gemma4: { values: { check: 'false' } }, hermes: { values: { check: 'true' } } };
  const target = join(
    scratch({ 'target.yaml': { via: 'puppet', start, puppet: { profiles } } }),
    'target.yaml',
  );
  const cases = corpusOf({ a: { ...says('Hi'), dialect: 'gemma4' }, b: says('Hi') });
  const { code, verdicts, results } = await run(['--target', target], {}, cases);
  expect(verdicts).toEqual({ a: 'error', b: 'pass' });
  expect(results.problems).toEqual([expect.stringContaining('before it was ready')]);
  expect(code).toBe(2);
});

describe('is one problem with the set-up, and no failure:', () => {
  const expectProblem = ({ code, results }, text) => {
    expect(results.problems).toEqual([expect.stringContaining(text)]);
    expect(results.summary.fail).toBe(0);
    expect(code).toBe(2);
  };

  test('a puppet that derails from the start', async () => {
    expectProblem(await runLoaded({ corrupt: { ' hermes': 'x' } }), 'KV cache');
  });

  test('a puppet that derails in a case', async () => {
    expectProblem(await runLoaded({ corrupt: { ' two': 'x' } }), 'left its script');
  });

  test('a model that is no puppet', async () => {
    expectProblem(
      await runLoaded({ alter: () => ({ role: 'assistant', content: 'Hi!' }) }),
      'is not a puppet',
    );
  });

  test('a puppet of other cases', async () => {
    const { url } = await puppetServer(model);
    const changed = corpusOf({ ...CASES, call: call('Bern') });
    expectProblem(await run(['--via', 'puppet', '--url', url], {}, changed), 'does not match');
  });

  test("a user's template that the server does not recognise", async () => {
    const start = startCommand(await puppetServer(undefined, { noCalls: true }));
    const template = packagePath('corpus/hermes/qwen3.jinja');
    const outcome = await run(['--via', 'puppet', '--start', start, '--chat-template', template]);
    expectProblem(outcome, 'does not recognise the chat template');
    expect(outcome.results.templates[0].origin).toBe('file qwen3.jinja');
  });

  test.each(['llama-server', 'ollama'])('a missing %s', async (preset) => {
    expectProblem(await run(['--target', preset], { env: { PATH: folder } }), `${preset} is not on the PATH`);
  });
});

test.each([
  ['11549 (1a2b3c4)', 'b11549'],
  ['0.8.0 (build 11960, commit 3f2a1bc)', 'b11960'],
  ['1 (3c585b3)', 'b9222', 'conda-meta/llama.cpp-9222-cpu_mkl_0.json'],
  ['0 (unknown)', '0 (unknown)'],
])('a llama-server that says %s is called %s', async (said, name, record = 'other') => {
  const prefix = scratch({ 'bin/llama-server': `#!/bin/sh\necho 'version: ${said}' >&2\n`, [record]: '' });
  chmodSync(join(prefix, 'bin/llama-server'), 0o755);
  const env = { PATH: join(prefix, 'bin') + delimiter + process.env.PATH };
  const { stdout } = await promisify(exec)(readTarget('llama-server', {}).version, { env });
  expect(stdout.trim()).toBe(name);
});

test.each([
  [['run', '--target', 'llamaserver'], 'llama-server, mlx-lm, ollama'],
  [['run', '--like', 'a.gguf'], 'only with --via puppet'],
  [
    ['run', '--target', 'ollama', '--corpus', corpus, '--chat-template', 'a', '--out', folder],
    'ignores a model',
  ],
  [['puppet', '--corpus', corpus, '--dialect', 'hermes', '--profile', 'x', '--out', model], 'Known: qwen3'],
  [['reproduce', 'call'], '--target PRESET'],
  [['reproduce', 'call', '--target', 'ollama', '--corpus', corpus, '--out', folder], 'new or empty folder'],
])('bad usage says what to do (%#)', async (args, advice) => {
  expect(await callproof(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(advice) });
});

test('a reproduction shows the failure with nothing but bash and curl', async () => {
  const out = join(scratch(), 'bug');
  const start = startCommand(await puppetServer(undefined, { alter: shout }));
  const env = { HF_TOKEN: 'open-sesame', LEVEL: 'verbose' };
  const target = join(scratch({ 't.yaml': { via: 'puppet', start, env } }), 't.yaml');
  const reproduce = (id) =>
    callproof(['reproduce', id, '--target', target, '--corpus', corpus, '--out', out]);
  expect(await reproduce('thought')).toMatchObject({ code: 2, stderr: expect.stringContaining('it passed') });
  expect((await reproduce(join(corpus, 'call.yaml'))).code).toBe(0);
  const written = readdirSync(out).map((name) => readFileSync(join(out, name), 'utf8'));
  expect(written.join()).not.toContain('sesame');
  expect(written.join()).toContain('LEVEL=verbose');
  await expect(
    promisify(execFile)('bash', [join(out, 'start.sh')], { env: { PATH: process.env.PATH } }),
  ).rejects.toThrow('HF_TOKEN: is a secret');

  const report = readFileSync(join(out, 'README.md'), 'utf8');
  expect(report).toMatch(/Expected:[^#]*Lima[^#]*Actual[^#]*LIMA/);
  const server = spawn('bash', [join(out, 'start.sh')], { env: { ...process.env, HF_TOKEN: 'mine' } });
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'close');
  });
  await once(server.stdout, 'data');
  const { stdout } = await promisify(execFile)('bash', ['-c', /^curl .*/m.exec(report)[0]], { cwd: out });
  expect(JSON.parse(stdout).choices[0].message.tool_calls[0].function.arguments).toBe('{"city": "LIMA"}');
});
