import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../harness/support/package.ts';
import { callproof, scratch } from '../callproof.fixture.ts';
import { against, followReproduction, runPreset } from './puppet-target.fixture.ts';

let run;
beforeAll(async () => {
  run = await runPreset('vllm', ['--dialect', 'hermes', ...against('vllm')]);
});

test('vLLM fails what its baseline lists, and nothing else', () => {
  expect(run.code, run.stdout).toBe(0);
  expect(run.results.target).toMatchObject({ claims: ['hermes'], version: '0.36.0' });
  expect(run.log).toContain('Starting vLLM server on http://127.0.0.1');
});

test.each([
  ['hermes/prose-around-call', 'expect/content'],
  ['hermes/trailing-angle-bracket', 'stream/matches-non-stream'],
  ['hermes/arguments-before-name', 'expect/tool-calls'],
])('%s breaks %s', (id, rule) => {
  expect(run.rulesOf(id)).toContain(rule);
});

test.each(['error-before-text', 'error-in-call', 'disconnect-in-call', 'two-choices'])(
  'hermes/%s is judged',
  (name) => {
    expect(['pass', 'warn']).toContain(run.caseOf(`hermes/${name}`).verdict);
  },
);

test('the journal shows where a grammar took over', () => {
  expect(run.caseOf('hermes/required-but-prose')).toMatchObject({
    verdict: 'skip',
    reason: expect.stringMatching(/grammar: the model could not write/),
  });
});

test('the server gets each step by itself, whether of one token or of three', () => {
  const { variants } = run.caseOf('hermes/trailing-angle-bracket');
  const [single, grouped] = ['tokens', 'token-groups'].map((name) => {
    const { evidence } = variants.find(({ mode, split }) => mode === 'streamed' && split === name);
    return evidence.events.flatMap(({ text }) => /"content":"([^"]+)"/.exec(text)?.[1] ?? []);
  });
  expect(single.slice(0, 6)).toEqual(['The', ' smalle', 'r', ' one', ' goes', ' first']);
  expect(grouped.slice(0, 2)).toEqual(['The smaller', ' one goes first']);
});

test('a reproduction carries the plug-in, and shows the lost text on the bare server', async () => {
  const { content } = await followReproduction('vllm', 'hermes/prose-around-call');
  expect(content).toBe('Checking. ');
});

test('a checkout whose internals have moved gets a message, and no verdict', async () => {
  const checkout = scratch({
    'vllm/__init__.py': '',
    'vllm-0.99.0.dist-info/METADATA': 'Name: vllm\nVersion: 0.99.0\n',
    'bin/vllm': [
      `#!${packagePath('.real/vllm/bin/python')}`,
      'from importlib.metadata import entry_points',
      'for group in ("vllm.platform_plugins", "vllm.general_plugins"):',
      '    entry_points(group=group)["callproof"].load()()',
    ].join('\n'),
  });
  chmodSync(join(checkout, 'bin/vllm'), 0o755);
  const env = { PATH: join(checkout, 'bin') + delimiter + process.env.PATH, PYTHONPATH: checkout };
  const args = ['run', '--target', 'vllm', '--only', 'hermes/single-call', '--out', scratch()];
  const { code, stdout } = await callproof(args, { env });
  expect(stdout).toMatch(/vllm 0\.99\.0 does not run .* tried with 0\.36\.0: ImportError: .*ModelRegistry/);
  expect(code).toBe(2);
});
