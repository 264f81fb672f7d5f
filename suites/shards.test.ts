import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callproof, scratch } from './callproof.fixture.ts';
import { markupCase, prose, readResults } from './gateway.fixture.ts';

const RUN = ['run', '--corpus', 'cases', '--fault', 'tool-call/id-present'];
const CLOCK_AND_PORT = ['startedAt', 'durationMs', 'url', 'ms', 'actual', 'evidence'];
const comparable = (folder) =>
  JSON.parse(
    JSON.stringify(readResults(folder), (key, value) => (CLOCK_AND_PORT.includes(key) ? undefined : value)),
  );

test('merged shards equal one run, with the stale entries that no shard can tell', async () => {
  const failures = [
    { case: '*', rule: 'tool-call/id-present', reason: 'Still there' },
    { case: '*', rule: 'expect/content', reason: 'Mended' },
  ];
  const cwd = scratch({
    'cases/call.yaml': markupCase('parse'),
    'cases/prose.yaml': prose('Hi'),
    'known.yaml': { failures },
  });
  const run = (...args) => callproof([...RUN, '--baseline', 'known.yaml', ...args], { cwd });
  const [whole, ...shards] = await Promise.all([
    run('--out', 'whole'),
    ...[1, 2, 3].map((index) => run('--shard', `${index}/3`, '--out', `shards/${index}`)),
  ]);
  expect([whole.code, ...shards.map(({ code }) => code)]).toEqual([1, 0, 0, 0]);
  expect(shards[2].stdout).toContain('Shard 3/3, with 0 cases');

  const merge = await callproof(['merge', 'shards/3', 'shards/1/results.json', 'shards/2'], { cwd });
  expect([merge.code, merge.stdout]).toEqual([
    1,
    expect.stringContaining('STALE "Mended" (expect/content) no longer shows in *'),
  ]);
  expect(comparable(join(cwd, 'callproof-report'))).toEqual(comparable(join(cwd, 'whole')));

  const update = await callproof(['merge', 'shards', '--baseline', 'known.yaml', '--update-baseline'], {
    cwd,
  });
  expect(update.code).toBe(0);
  expect(readFileSync(join(cwd, 'known.yaml'), 'utf8')).toMatch(
    /Still there(?![\s\S]*Mended)[\s\S]*- call\n {2}- prose/,
  );

  const partial = await callproof(['merge', 'shards/1', 'shards/2'], { cwd });
  expect([partial.code, partial.stderr]).toEqual([2, expect.stringContaining('Missing: shard 3/3')]);
});

test.each([
  [[...RUN, '--shard', '1/2', '--baseline', 'known.yaml', '--update-baseline'], 'to callproof merge'],
  [['merge', 'other.json'], 'not the results.json of a run'],
  [['merge', 'empty'], 'there is no results.json'],
])('%j is refused', async (args, message) => {
  const { code, stderr } = await callproof(args, { cwd: scratch({ 'other.json': '{}', 'empty/a': '' }) });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
