import { createServer } from 'node:http';
import { expect, test, vi } from 'vitest';
import { listen } from '../harness/support/http-server.ts';
import { callproof, scratch, startCallproof } from './callproof.fixture.ts';
import { freePort, plainRelay, prose, runCases, throughGateway } from './gateway.fixture.ts';

const cwd = scratch({
  'cases/hello.yaml': prose('Hi'),
  'rule.yaml': { rules: { 'tool-call/id-presnt': 'off' } },
  'field.yaml': { claim: ['hermes'] },
});
const RUN = ['run', '--corpus', 'cases'];

test('every --help has examples', async () => {
  const { stdout } = await callproof(['--help']);
  const [commands] = stdout.split('Options:');
  const names = [...commands.matchAll(/^ {2}callproof (\w+)/gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['run', 'merge', 'list']));
  expect(stdout).toContain('Examples:');
  for (const name of names) expect((await callproof([name, '--help'])).stdout, name).toContain('Examples:');
});

test.each([
  [['cases', '--corpus', 'cases'], /^hello {2}contract {2}A case\n$/],
  [['scenarios', '--only', 'live/format/json-object'], /^live\/format\/json-object {2}json_object .*\n$/],
  [['rules'], /^tool-call\/id-present +error +Each call/m],
  [['dialects'], /^hermes +\S/m],
  [['presets'], /^llama-server +puppet/m],
  [['faults', '--json'], /"name": "no-call-ids"/],
])('list %j', async (args, pattern) => {
  expect(await callproof(['list', ...args], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(pattern),
  });
});

test.each([
  [['rnu'], 'run'],
  [['run', '--basline', 'x'], '--baseline'],
  [['run', '--via', 'gatway'], 'gateway'],
  [['run', '--target', 'llama_server'], 'llama-server'],
  [['run', '--target', 'field.yaml'], 'claims'],
  [[...RUN, '--dialect', 'hermez'], 'hermes'],
  [[...RUN, '--claim', 'heeling'], 'healing'],
  [[...RUN, '--fault', 'no-call-id'], 'no-call-ids'],
  [[...RUN, '--target', 'rule.yaml'], 'tool-call/id-present'],
  [[...RUN, '--only', 'hello', 'helo'], 'hello'],
  [['serve', '--gguf', 'absent.gguf', '--dialect', 'gemma'], 'gemma4'],
])('%j is refused, and suggests %s', async (args, name) => {
  const { code, stderr } = await callproof(args, { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(`Did you mean "${name}"?`)]);
});

test('--strict fails a warning, also in the command that repeats it', async () => {
  const run = await runCases({ a: prose('Hi') }, ['--fault', 'envelope/stable', '--strict']);
  expect([run.code, run.results.grading.strict]).toEqual([1, true]);
  expect(run.cases.a.command).toContain(' --strict ');
});

test('under --strict, a finding that comes and goes with the clock never decides a run', async () => {
  const baseline = ['--strict', '--baseline', `${scratch()}/known.yaml`];
  let created = 1_700_000_000;
  const ticking = ({ relay }) =>
    relay((text) => text.replace(/"created":\d+/g, () => `"created":${created++}`));
  const written = await throughGateway(ticking, { a: prose('Hi') }, [...baseline, '--update-baseline']);
  expect([written.code, written.rules.a, written.verdicts.a]).toEqual([0, ['envelope/stable'], 'warn']);
  expect((await throughGateway(plainRelay, { a: prose('Hi') }, baseline)).code).toBe(0);
});

test('run and serve take the URL of the endpoint, and say what to type when /v1 is missing', async () => {
  const paths = new Set();
  const server = await listen(
    createServer((request, response) => {
      if (request.method === 'POST') paths.add(request.url);
      response.writeHead(404).end();
    }),
  );
  const { origin } = new URL(server.url);
  const url = `${origin}/chat/completions`;
  const serving = startCallproof(['serve', '--upstream', url, '--dialect', 'hermes']);
  try {
    const flags = ['--via', 'gateway', '--url', url, '--upstream-port', `${await freePort()}`];
    expect((await runCases({ a: prose('Hi') }, flags)).stdout).toContain(`try --url ${origin}/v1`);

    await vi.waitUntil(() => serving.output.stdout.includes('\n'), 60_000);
    const body = JSON.stringify({ model: 'm', messages: [{ role: 'user', content: 'Hi' }] });
    await fetch(`${serving.output.stdout.trim().split(' ').at(-1)}/chat/completions`, {
      method: 'POST',
      body,
    });
  } finally {
    serving.child.kill();
    await server.close();
  }
  expect((await serving.done).stderr).toContain(`try --upstream ${origin}/v1`);
  expect([...paths]).toEqual(['/chat/completions']);
});
