import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../harness/support/package.ts';
import { scratch } from '../callproof.fixture.ts';
import { runPreset } from './puppet-target.fixture.ts';

const SOUND = readFileSync(packagePath('corpus/hermes/qwen3.jinja'), 'utf8');
const BROKEN = `{%- set tools = [] %}{% set messages = messages | rejectattr('role', 'eq', 'tool') | list -%}${SOUND}`;
const PLAIN = ['--dialect', 'hermes', '--only', 'hermes/single-call', 'hermes/tool-round-trip'];
const START =
  'llama-server -m {model_path} --alias puppet --host 127.0.0.1 --port {port} --offline --jinja -t 1 -c 4096';

function saved(template) {
  const path = join(scratch(), 'template.jinja');
  writeFileSync(path, template);
  return path;
}

const lossesOf = ({ findings }) => [
  ...new Set(findings.filter(({ loss }) => loss).map(({ rule, blame }) => `${rule} ${blame}`)),
];
const allLosses = ({ results }) => results.cases.flatMap(lossesOf);

describe('on llama-server', () => {
  test.each([
    ['given to callproof', () => ['--chat-template', saved(BROKEN)]],
    ['given to the server', () => ['--start', `${START} --chat-template-file ${saved(BROKEN)}`]],
  ])('a template without tools and results fails when it is %s', async (_name, flags) => {
    const run = await runPreset('llama-server', [...PLAIN, ...flags()]);
    expect(run.code, run.stdout).toBe(1);
    expect(allLosses(run)).toEqual(
      expect.arrayContaining(['prompt/tools template', 'prompt/results template']),
    );
  });

  test('a schema that it refuses under any template is no skip', async () => {
    const { code } = await runPreset('llama-server', [
      '--dialect',
      'hermes',
      '--only',
      'requests/schema-pattern-unanchored',
    ]);
    expect(code).toBe(1);
  });

  test('a sound template passes', async () => {
    const run = await runPreset('llama-server', [...PLAIN, '--chat-template', saved(SOUND)]);
    expect([run.code, allLosses(run)], run.stdout).toEqual([0, []]);
  });

  test('a prompt that departs from the template comes with the diff', async () => {
    const { caseOf } = await runPreset('llama-server', [
      ...PLAIN,
      ...['--chat-template', saved(`{{ motto }}${SOUND}`)],
      ...['--start', `${START} --chat-template-kwargs '{"motto":"Ahoy."}'`],
    ]);
    const { loss } = caseOf('hermes/single-call').findings.find(({ rule }) => rule === 'prompt/template');
    expect([loss.sent, loss.seen]).toEqual([expect.stringMatching(/^<\|im/), expect.stringMatching(/^Ahoy/)]);
  });
});

test.each([
  ['llama-server', 'chat', '/apply-template', { 'history-long-decimal': 'prompt/calls' }],
  [
    'llama-server',
    'responses',
    '/slots',
    { 'responses-custom-tool': 'prompt/tools', 'responses-namespace-tools': 'prompt/tools' },
  ],
  ['llama-server', 'messages', '/slots', { 'result-then-user-text': 'prompt/order' }],
  [
    'ollama',
    'chat',
    '_debug_render_only',
    { 'schema-ref': 'prompt/schema', 'reasoning-back-as-reasoning-content': 'prompt/reasoning' },
  ],
  // It takes reasoning back only in the item that it wrote.
  [
    'ollama',
    'responses',
    'log',
    { 'history-integer-beyond-double': 'prompt/calls', 'loop-own-reasoning': null },
  ],
])("%s's own losses on %s are seen through %s", async (preset, api, way, rules) => {
  const ids = Object.keys(rules).map((name) => `requests/${name}`);
  const { caseOf } = await runPreset(preset, ['--dialect', 'hermes', '--api', api, '--only', ...ids]);
  expect(ids.map((id) => lossesOf(caseOf(id)))).toEqual(
    Object.values(rules).map((rule) => (rule ? [`${rule} server`] : [])),
  );
  for (const id of ids) expect(caseOf(id).variants[0].promptSeenBy).toContain(way);
});
