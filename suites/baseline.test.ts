import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scratch } from './callproof.fixture.ts';
import { plainRelay, prose, throughGateway } from './gateway.fixture.ts';

const cases = { 'a/one': prose('One'), 'a/two': prose('Two'), 'b/three': prose('Three') };
const shouts =
  (...words) =>
  ({ relay }) =>
    relay((text) => words.reduce((edited, word) => edited.replace(`"${word}"`, `"${word}!"`), text));
const buffered = (handle) => (exchange) => (exchange.body.stream ? exchange.relay() : handle(exchange));

function baselineFile(content = undefined) {
  return join(scratch(content ? { 'known.yaml': content } : {}), 'known.yaml');
}

test('a written baseline passes the same run, and fails a new failure', async () => {
  const path = baselineFile();
  const written = await throughGateway(buffered(shouts('One')), cases, [
    '--baseline',
    path,
    '--update-baseline',
  ]);
  expect(written.code).toBe(0);
  expect(parse(readFileSync(path, 'utf8'))).toMatchObject({
    version: 1,
    failures: [{ case: 'a/one', mode: 'buffered', rule: ['expect/content', 'stream/matches-non-stream'] }],
    judged: ['a/one', 'a/two', 'b/three'],
  });

  const same = await throughGateway(buffered(shouts('One')), cases, ['--baseline', path]);
  expect([same.code, same.verdicts['a/one'], same.results.summary.known]).toEqual([0, 'fail', 1]);
  expect((await throughGateway(buffered(shouts('One', 'Two')), cases, ['--baseline', path])).code).toBe(1);
  expect((await throughGateway(shouts('One'), cases, ['--baseline', path])).code).toBe(1);
});

test('globs cover many cases and rules, and survive an update with their reason', async () => {
  const entry = { case: 'a/*', rule: '*', reason: 'It shouts' };
  const path = baselineFile({ failures: [entry] });
  const run = await throughGateway(shouts('One', 'Two'), cases, ['--baseline', path]);
  expect([run.code, run.cases['a/two'].findings[0].known]).toEqual([0, 'It shouts']);
  await throughGateway(shouts('One', 'Two'), cases, ['--baseline', path, '--update-baseline']);
  expect(parse(readFileSync(path, 'utf8')).failures).toEqual([entry]);
});

test('a stale entry fails the run, and an update removes it', async () => {
  const entries = [
    { case: 'a/one', rule: 'expect/content', reason: 'Mended' },
    { case: 'removed/case', rule: 'expect/content', reason: 'Gone' },
  ];
  const path = baselineFile({ failures: entries });
  const run = await throughGateway(plainRelay, cases, ['--baseline', path]);
  expect([run.code, run.results.baseline.stale]).toEqual([1, entries]);
  expect((await throughGateway(plainRelay, cases, ['--baseline', path, '--update-baseline'])).code).toBe(0);
  expect(parse(readFileSync(path, 'utf8')).failures).toEqual([]);
});

test('a run of some cases leaves the entries of the others alone', async () => {
  const content = {
    version: 1,
    failures: [{ case: 'a/*', rule: '*', reason: 'It shouts' }],
    judged: Object.keys(cases),
  };
  const path = baselineFile(content);
  const flags = ['--baseline', path, '--only', 'a/one', 'b/*'];
  expect((await throughGateway(shouts('Two'), cases, flags)).code).toBe(0);
  await throughGateway(shouts('Two'), cases, [...flags, '--update-baseline']);
  expect(parse(readFileSync(path, 'utf8'))).toEqual(content);
});

test('a judged case that has become a skip fails the run, and a new one that is skipped does not', async () => {
  const picky = ({ body, relay, refuse }) => (body.seed ? refuse(400, 'seed is unsupported') : relay());
  const seeded = { ...cases, seeded: prose('Hi', { request: { seed: 1 } }) };
  const path = baselineFile();
  await throughGateway(plainRelay, cases, ['--baseline', path, '--update-baseline']);
  expect((await throughGateway(picky, seeded, ['--baseline', path])).code).toBe(0);
  await throughGateway(plainRelay, seeded, ['--baseline', path, '--update-baseline']);
  const run = await throughGateway(picky, seeded, ['--baseline', path]);
  expect([run.code, run.results.baseline.noLongerJudged]).toEqual([1, ['seeded']]);
});

test('what depends on timing is neither written nor stale', async () => {
  const ticking = ({ relay }) =>
    relay((text) => text.replace(/"created":(\d+)/, (_, at) => `"created":${at - 1}`));
  const path = baselineFile();
  const run = await throughGateway(ticking, cases, ['--baseline', path, '--update-baseline']);
  expect(run.rules['a/one']).toEqual(['envelope/stable']);
  expect(parse(readFileSync(path, 'utf8')).failures).toEqual([]);

  const failures = [
    { case: '*', rule: 'envelope/stable', reason: 'The clock ticks' },
    { case: 'a/one', rule: 'expect/error', reason: 'A race', flaky: true },
  ];
  expect((await throughGateway(plainRelay, cases, ['--baseline', baselineFile({ failures })])).code).toBe(0);
});

test('an entry follows a renamed case through its alias', async () => {
  const path = baselineFile({ failures: [{ case: 'old', rule: '*', reason: 'It shouts' }] });
  const renamed = { new: prose('One', { aliases: ['old'] }) };
  expect((await throughGateway(shouts('One'), renamed, ['--baseline', path])).code).toBe(0);
});

test('a run that could not reach its target writes no baseline', async () => {
  const path = baselineFile();
  const run = await throughGateway(({ refuse }) => refuse(502, 'down'), cases, [
    '--baseline',
    path,
    '--update-baseline',
  ]);
  expect([run.code, existsSync(path)]).toEqual([2, false]);
});

test('a missing or malformed baseline is refused before the run', async () => {
  const missing = await throughGateway(plainRelay, cases, ['--baseline', baselineFile()]);
  expect([missing.code, missing.stderr]).toEqual([2, expect.stringContaining('--update-baseline')]);
  const malformed = await throughGateway(plainRelay, cases, [
    '--baseline',
    baselineFile('failures:\n  - case: a\n    rule: b\n'),
  ]);
  expect([malformed.code, malformed.stderr]).toEqual([2, expect.stringMatching(/known\.yaml:2: .*reason/)]);
});
