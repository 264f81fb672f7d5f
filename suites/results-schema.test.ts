import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { failingCase, hostileResults, resultsOf } from '../harness/report/results.fixture.ts';
import { packagePath } from '../harness/support/package.ts';
import { callproof, PUBLISHED_SCHEMAS, scratch } from './callproof.fixture.ts';
import { failingRun } from './failing-run.fixture.ts';

const published = readFileSync(packagePath('dist/run/results.schema.json'), 'utf8');

function problemsUnder(schema) {
  const validate = new Ajv2020({ allowUnionTypes: true }).compile(schema);
  return (results) => (validate(results) ? [] : validate.errors);
}

const problems = problemsUnder(JSON.parse(published));
// The published schema is open. This one is closed, so that a field we write but never described is caught.
const problemsWhenClosed = problemsUnder(
  JSON.parse(published, (_key, value) =>
    value?.properties ? { ...value, additionalProperties: false } : value,
  ),
);

test('the schema describes every field of a run on the reference', async () => {
  const out = scratch();
  await callproof(['run', '--dialect', 'hermes', '--out', out]);
  const results = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
  expect(results.cases.length).toBeGreaterThan(15);
  expect(problemsWhenClosed(results)).toEqual([]);
});

test('the schema describes every field of a failing run, with and without a baseline', async () => {
  const { results } = await failingRun();
  expect(results.summary).toMatchObject({ fail: 3, skip: 1, relayed: 1 });
  expect(problemsWhenClosed(results)).toEqual([]);

  const known = await failingRun(['--baseline', join(scratch(), 'known.yaml'), '--update-baseline']);
  expect(known.results.summary.known).toBe(3);
  expect(problemsWhenClosed(known.results)).toEqual([]);
});

test('the made-up results that test the reports fit the schema', () => {
  expect(problemsWhenClosed(hostileResults())).toEqual([]);
});

test('added fields are allowed', () => {
  expect(problems(resultsOf([failingCase('a/1', { later: 1 }, { later: 2 })], { later: 3 }))).toEqual([]);
});

test.each([
  ['another version', resultsOf([], { version: 2 })],
  ['an unknown verdict', resultsOf([failingCase('a/1', {}, { verdict: 'ok' })])],
  ['a finding with no rule', resultsOf([failingCase('a/1', { rule: undefined })])],
])('%s is refused', (_name, results) => {
  expect(problems(results)).not.toEqual([]);
});

test.each(PUBLISHED_SCHEMAS)('the build writes dist/%s', (path) => {
  expect(JSON.parse(readFileSync(packagePath(`dist/${path}`), 'utf8')).title).toEqual(expect.any(String));
});
