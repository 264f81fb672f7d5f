import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readRun } from '../harness/report/comparison/read-run.ts';
import { readResults } from '../harness/results/read-results.ts';
import { readTarget } from '../harness/routes/read-target.ts';
import { packagePath } from '../harness/support/package.ts';
import { callproof, scratch } from './callproof.fixture.ts';

// These files are as that commit wrote them. Never write them again with a later one.
const stored = (name) => packagePath(`suites/released/2ec8033/${name}`);
const text = (name) => readFileSync(stored(name), 'utf8');

test('results and a target file of the first release open whole', () => {
  expect(readResults(stored('results.json'))).toEqual(JSON.parse(text('results.json')));
  expect(readTarget(stored('target.yaml'), {})).toEqual(parse(text('target.yaml')));
});

test('its results get bugs when they are read', () => {
  expect(readRun(stored('results.json')).run.bugs).toMatchObject([{ rules: ['tool-call/id-present'] }]);
});

test('its cases still run, its baseline still holds them, and its results show no regression', async () => {
  const out = scratch();
  const flags = ['--corpus', stored('cases'), '--baseline', stored('baseline.yaml'), '--out', out];
  const run = await callproof(['run', '--fault', 'no-call-ids', ...flags]);
  expect([run.code, run.stdout]).toEqual([0, expect.stringContaining('3 of 3 judged: 2 known failures')]);
  const runs = [stored('results.json'), out];
  expect((await callproof(['compare', ...runs, '--fail-on-regression', '--out', scratch()])).code).toBe(0);
});

test('its shards merge, with their skips that have no kind', async () => {
  const out = scratch();
  const merged = await callproof(['merge', stored('shard-1.json'), stored('shard-2.json'), '--out', out]);
  expect(merged.stdout).toContain('PASSED, 2 of 3 judged: 1 skipped, 2 passed');
  expect(readResults(join(out, 'results.json')).cases).toHaveLength(3);
});

test('its compact live results compare', async () => {
  const runs = [stored('compact.json'), packagePath('reports/results/live-llama-server.json')];
  const { code, stdout } = await callproof(['compare', ...runs, '--out', scratch()]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('reference')]);
});
