import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { callproof, scratch } from './callproof.fixture.ts';
import { LAUNCHER, puppetServer } from './puppet-server.fixture.ts';

export const tools = [{ type: 'function', function: { name: 'f', parameters: { type: 'object' } } }];
export const call = (city) => ({
  request: { tools },
  emission: { text: `<tool_call>\n{"name": "f", "arguments": {"city": "${city}"}}\n</tool_call>` },
  expect: { tool_calls: [{ name: 'f', arguments: { city } }] },
});
export const says = (text, emission = {}) => ({ emission: { text, ...emission }, expect: { content: text } });
const thinks = (text, emission = {}) => ({
  emission: { text, ...emission },
  expect: { reasoning: 'Hm', content: 'Yes' },
});
export const CASES = {
  call: call('Lima'),
  cut: says('One two', { end: 'length' }),
  'pre-opened': thinks('Hm</think>Yes', { reasoning_open: true }),
  'round-trip': { ...call('Rome'), next: [{ results: ['Sun'], ...says('Sunny') }] },
  snapshots: { emission: { snapshots: ['a', 'ab'] }, expect: { content: 'ab' } },
  thought: thinks('<think>Hm</think>Yes'),
  unicode: says('Tromsø 😀'),
};
export const corpusOf = (cases) =>
  scratch(
    Object.fromEntries(
      Object.entries(cases).map(([id, fields]) => [
        `${id}.yaml`,
        { title: id, dialect: 'hermes', level: 'parse', origin: 'constructed', ...fields },
      ]),
    ),
  );
export const corpus = corpusOf(CASES);
export const folder = scratch({ 'launcher.mjs': LAUNCHER });
export const model = join(folder, 'hermes.gguf');
export const startCommand = ({ port }) =>
  `node ${folder}/launcher.mjs {port} {model_path} http://127.0.0.1:${port}`;

export async function run(args, options = {}, source = corpus) {
  const out = scratch();
  const { code, stdout, stderr } = await callproof(
    ['run', '--corpus', source, ...args, '--out', out],
    options,
  );
  const path = join(out, 'results.json');
  const results = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { cases: [] };
  const cases = Object.fromEntries(results.cases.map((result) => [result.id, result]));
  const verdicts = Object.fromEntries(results.cases.map(({ id, verdict }) => [id, verdict]));
  return { code, stdout, stderr, results, cases, verdicts };
}

export async function runLoaded(quirks, only = '*') {
  return run(['--via', 'puppet', '--url', (await puppetServer(model, quirks)).url, '--only', only]);
}

export const shout = (message) => JSON.parse(JSON.stringify(message).replace('Lima', 'LIMA'));

const written = await callproof(['puppet', '--dialect', 'hermes', '--corpus', corpus, '--out', model]);
expect(written).toMatchObject({ code: 0, stdout: expect.stringContaining('hermes/qwen3, 5 of 7 cases') });
