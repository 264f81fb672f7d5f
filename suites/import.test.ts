import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { importFixtures } from '../harness/corpus/import/import-fixtures.ts';
import { loadCorpus } from '../harness/corpus/load-corpus.ts';
import { callproof, scratch } from './callproof.fixture.ts';

const CALL = '<tool_call>\n{"name": "find_ferry", "arguments": {"pier": 4}}\n</tool_call>';
const PROVENANCE = {
  kind: 'engine_test',
  source_url: 'https://example.com/tests#L3',
  revision: 'v1',
  license: 'MIT',
  attribution: 'Copyright the ferry project',
};

function fixture(name, fields = {}) {
  const family = fields.family ?? 'qwen3-hermes';
  return JSON.stringify({
    id: `${family}/${name}`,
    family,
    models: ['Qwen/Qwen3-0.6B'],
    spec_version: '0.2',
    provenance: PROVENANCE,
    tools: [{ type: 'function', function: { name: 'find_ferry' } }],
    raw_output: CALL,
    generation_prompt: '',
    expected: {
      content: null,
      reasoning_content: null,
      tool_calls: [{ name: 'find_ferry', arguments: { pier: 4 } }],
    },
    tags: ['single-call'],
    ...fields,
  });
}

const saying = (content) => ({ content, reasoning_content: null, tool_calls: [] });

function imported(lines, files = {}) {
  const folder = scratch({ 'fixtures/family/a.jsonl': lines.join('\n'), ...files });
  const out = join(folder, 'out');
  return { ...importFixtures([folder], out), folder, out, cases: loadCorpus(out).cases };
}

test('imported cases keep their provenance and licence, and pass on the reference', async () => {
  const cut = {
    raw_output: `<think>Which pier?</think>One moment.\n${CALL.slice(0, 30)}`,
    expected: undefined,
    expected_error: { reason: 'cut', accept: ['no_tool_calls'] },
    tags: ['truncated'],
  };
  const cwd = scratch({
    'repo/fixtures/qwen3-hermes/a.jsonl': [fixture('one'), '{oops', fixture('cut', cut)].join('\r\n'),
    'repo/results/other.jsonl': '{}',
    'repo/THIRD_PARTY_NOTICES.md': 'Notices',
    'repo/LICENSES/ferry.txt': 'Terms',
  });
  const { code, stdout } = await callproof(['import', 'repo', '--out', 'mine'], { cwd });
  expect(stdout).toContain('a.jsonl:2: the line is not JSON');
  expect(stdout).toContain('Imported 2 of 3 fixtures');
  expect(stdout).toContain('MIT: 2');
  expect(code).toBe(0);
  expect(parse(readFileSync(join(cwd, 'mine/qwen3-hermes/one.yaml'), 'utf8'))).toMatchObject({
    source: PROVENANCE.source_url,
    provenance: { ...PROVENANCE, fixture: 'qwen3-hermes/one' },
  });
  expect(existsSync(join(cwd, 'mine/canitoolcall-licences/LICENSES/ferry.txt'))).toBe(true);
  const replay = await callproof(['run', '--corpus', 'mine'], { cwd });
  expect(replay.stdout + replay.stderr).toContain('PASSED, 2 of 2 judged: 2 passed');
});

test('an import that converts nothing exits with 2', async () => {
  const cwd = scratch({ 'a.jsonl': '{}' });
  expect(await callproof(['import', 'a.jsonl', '--out', 'mine'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('No fixture was converted'),
  });
});

test.each([
  ['deepseek', 'deepseek-ai/DeepSeek-V3-0324', 'deepseek-v3'],
  ['deepseek', 'deepseek-ai/DeepSeek-V3.2', 'deepseek-v3.2'],
  ['deepseek', 'deepseek-ai/DeepSeek-V4.1-Flash', 'deepseek-v4.1'],
  ['glm', 'zai-org/GLM-5.3', 'glm-4.7'],
  ['mistral', 'mistralai/Mistral-7B-Instruct-v0.3', 'mistral-json'],
  ['nemotron', 'nvidia/NVIDIA-Nemotron-3-Nano-4B-BF16', 'qwen3-xml'],
  ['seed-oss', 'ByteDance-Seed/Seed-OSS-36B-Instruct', 'seed-oss'],
])('%s with %s is %s', (family, model, dialect) => {
  expect(imported([fixture('a', { family, models: [model] })]).cases[0].dialect).toBe(dialect);
});

test('numbers keep every digit, and texts every character', () => {
  const texts = [' \n lead', 'trail \n\n', 'a\r\nb\u0000\u2028', '\ud83d', '   '];
  const { cases } = imported([
    fixture('big').replace('{"pier":4}', '{"pier":9007199254740993}'),
    ...texts.map((text, index) => fixture(`text-${index}`, { raw_output: text, expected: saying(text) })),
  ]);
  expect(cases[0].steps[0].expect[0].calls[0].text).toBe('{"pier":9007199254740993}');
  expect(cases.slice(1).map(({ steps }) => steps[0].emission.text)).toEqual(texts);
});

test("the prompt, or else the family's, says who opens the reasoning", () => {
  const family = {
    reference_models: [{ repo: 'Qwen/Qwen3-0.6B', default_generation_prompt: 'assistant\n<think>\n' }],
  };
  const { cases } = imported(
    [
      fixture('a', { generation_prompt: undefined }),
      fixture('b', { generation_prompt: '<think>\n\n</think>\n\n' }),
    ],
    { 'fixtures/family/family.json': JSON.stringify(family) },
  );
  expect(cases.map(({ steps }) => steps[0].emission.reasoning_open)).toEqual([true, false]);
});

test('a broken output lists what its fixture accepts', () => {
  const broken = (accept) => ({
    raw_output: 'Well. <tool_call>{',
    expected: undefined,
    expected_error: { accept },
  });
  const { cases } = imported([
    fixture('a', broken(['no_tool_calls'])),
    fixture('b', broken(['content_passthrough', 'exception'])),
  ]);
  expect(
    cases.map(({ level, steps }) => [
      level,
      steps[0].expect.map(({ content, error, anyText }) => (anyText ? 'any' : error || content)),
    ]),
  ).toEqual([
    ['recovery', ['Well. <tool_call>{', 'any']],
    ['recovery', ['Well. <tool_call>{', true]],
  ]);
});

test.each([
  [{ family: 'unheard-of' }, 'no dialect is known'],
  [{ family: 'deepseek', models: ['deepseek-ai/DeepSeek-V9'] }, 'no dialect is known'],
  [{ id: '../../outside' }, 'id must match'],
  [{ id: 'live/a' }, 'does not begin with its family'],
  [{ spec_version: '1.0' }, 'spec_version'],
  [{ assumes: ['stop_token_ignored'] }, 'it assumes stop_token_ignored'],
  [{ tools: [] }, 'undeclared tool "find_ferry"'],
  [{ generation_prompt: undefined }, 'no family.json'],
])('a fixture with %j is refused', (fields, reason) => {
  const { refused, cases } = imported([fixture('a', fields)]);
  expect(refused).toMatchObject([{ reason: expect.stringContaining(reason) }]);
  expect(cases).toEqual([]);
});

test('a second import overwrites no edit', () => {
  const { folder, out } = imported([fixture('a'), fixture('b')]);
  const edited = join(out, 'qwen3-hermes/b.yaml');
  writeFileSync(edited, '# mine');
  const again = importFixtures([folder], out);
  expect([...again.imported.keys()]).toEqual(['qwen3-hermes/a']);
  expect(again.refused).toMatchObject([{ reason: expect.stringContaining('exists and differs') }]);
  expect(readFileSync(edited, 'utf8')).toBe('# mine');
});

const real = process.env.CALLPROOF_CANITOOLCALL;

test.skipIf(!real)('the real fixtures in CALLPROOF_CANITOOLCALL convert, but for those that cannot', () => {
  const out = scratch();
  const { imported: done, refused } = importFixtures([real], out);
  expect(refused.filter(({ reason }) => !/it assumes|undeclared tool/.test(reason))).toEqual([]);
  expect(done.size).toBeGreaterThan(10 * refused.length);
  expect(loadCorpus(out).cases).toHaveLength(done.size);
});
