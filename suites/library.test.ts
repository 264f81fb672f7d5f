import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { RUN_OPTIONS } from '../harness/cli/run-flags.ts';
import * as library from '../harness/library/index.ts';
import { flagsIn } from '../harness/library/options.ts';
import { packagePath } from '../harness/support/package.ts';
import { scratch } from './callproof.fixture.ts';

const { check, loadCases, run } = library;

test('it exports three functions', () => {
  expect(Object.keys(library).sort()).toEqual(['check', 'loadCases', 'run']);
});

describe('run', () => {
  test('it resolves with what results.json holds, and a failing run is no rejection', async () => {
    const out = join(scratch(), 'report');
    const results = await run({ only: 'hermes/single-call', fault: 'no-call-ids', out });
    expect(results.status).toBe('failed');
    expect(results).toStrictEqual(JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')));
    expect(readdirSync(out).sort()).toEqual(['index.html', 'junit.xml', 'results.json']);
  });

  test('options become the flags that the command line would give', () => {
    const options = { corpus: 'a', api: 'chat', only: ['x', 'y'], upstreamPort: 1, extraBody: { top_k: 2 } };
    expect(flagsIn('run', { ...options, dialect: undefined }, RUN_OPTIONS)).toEqual({
      ...{ corpus: ['a'], api: ['chat'], only: ['x', 'y'], 'upstream-port': 1, 'extra-body': '{"top_k":2}' },
      ...{ seed: 1, out: 'callproof-report' },
    });
  });

  test.each([
    [{ dialects: ['hermes'] }, 'unknown field "dialects". Did you mean "dialect"?'],
    [{ 'update-baseline': true }, 'Did you mean "updateBaseline"?'],
    [{ api: ['chat', 'respones'] }, 'Did you mean "responses"?'],
    [{ seed: '2' }, 'seed must be number'],
    [{ signal: true }, 'signal must be object'],
    [{ dialect: 'hermez' }, 'Did you mean "hermes"?'],
    [{ via: 'gateway' }, 'needs --url'],
    ['hermes', 'must be object'],
  ])('%j is refused', async (options, message) => {
    await expect(run(options)).rejects.toThrow(message);
  });

  test('a signal ends it early, with the results so far', async () => {
    const results = await run({ only: 'hermes/single-call', signal: AbortSignal.abort() });
    expect(results).toMatchObject({ status: 'inconclusive', problems: [expect.stringMatching(/^Interr/)] });
  });
});

describe('check', () => {
  const message = { role: 'assistant', content: 'Hi' };
  const reply = JSON.stringify({
    ...{ id: 'a', object: 'chat.completion', created: 1, model: 'm' },
    choices: [{ index: 0, message, finish_reason: 'stop' }],
    usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
  });

  test('it judges text or bytes', async () => {
    expect(await check(`\ufeff${reply}\r\n`)).toEqual({ findings: [] });
    const { findings } = await check(Buffer.from(reply.replace('"stop"', 'null')));
    expect(findings).toMatchObject([{ rule: 'finish/present', severity: 'error', line: 1 }]);
  });

  test('the request brings in the rules that need it', async () => {
    const tools = [{ type: 'function', function: { name: 'f' } }];
    const request = { messages: [{ role: 'user', content: 'Hi' }], tools, tool_choice: 'required' };
    expect((await check(reply, { request })).findings).toMatchObject([{ rule: 'tool-choice/required' }]);
  });

  test('what is no response is refused', async () => {
    await expect(check('reply.sse')).rejects.toThrow('it begins "reply.sse"');
    await expect(check(JSON.parse(reply))).rejects.toThrow('as a string or as bytes');
    await expect(check(reply, { requets: {} })).rejects.toThrow('Did you mean "request"?');
  });
});

describe('loadCases', () => {
  test('a case has the fields of its file, with the whole text and a list of outcomes', async () => {
    const request = { tools: [{ type: 'function', function: { name: 'f' } }] };
    const described = { title: 'T', dialect: 'hermes', level: 'parse', origin: 'constructed', request };
    const calls = [{ name: 'f', arguments: { a: 1 } }];
    const next = [{ results: ['ok'], emission: { text: 'Bye' }, expect: { content: 'Bye' } }];
    const corpus = scratch({
      'own/a.yaml': { ...described, emission: { chunks: ['x', 'y'] }, expect: { tool_calls: calls }, next },
    });
    expect(await loadCases({ corpus })).toStrictEqual([
      {
        ...{ id: 'own/a', ...described, emission: { chunks: ['x', 'y'], text: 'xy' } },
        expect: [{ tool_calls: calls, finish_reason: 'tool_calls' }],
        next: [{ ...next[0], expect: [{ content: 'Bye', finish_reason: 'stop' }] }],
      },
    ]);
  });

  test('it selects as run does', async () => {
    const cases = await loadCases({ dialect: ['hermes'], only: '*/single-call' });
    expect(cases.map(({ id }) => id)).toEqual(['hermes/single-call']);
    await expect(loadCases({ api: 'chat' })).rejects.toThrow('unknown field "api"');
  });
});

test('a program that uses it ends by itself, with nothing printed, written or listening', () => {
  const [cwd, temporary] = [scratch(), scratch()];
  const gateway = `node ${packagePath('dist/cli/main.js')} serve --port {port} --upstream {upstream} --dialect hermes`;
  const program = `
    import assert from 'node:assert';
    import { run } from '${pathToFileURL(packagePath('dist/library/index.js'))}';
    const listeners = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
    const before = listeners();
    const only = 'hermes/single-call';
    const runs = await Promise.all([
      run({ only, fault: 'no-call-ids' }),
      run({ only, via: 'gateway', start: ${JSON.stringify(gateway)} }),
    ]);
    assert.deepEqual(runs.map(({ status }) => status), ['failed', 'passed']);
    assert.deepEqual(listeners(), before);`;
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
    ...{ cwd, encoding: 'utf8', timeout: 100_000 },
    env: { ...process.env, TMPDIR: temporary },
  });
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: '', stderr: '' });
  expect([readdirSync(cwd), readdirSync(temporary)]).toEqual([[], []]);
});
