import { expect, test } from 'vitest';
import { junitReport } from './junit-report.ts';
import { failingCase, hostileResults, passingCase, resultsOf, unjudgedCase } from './results.fixture.ts';

function outcomes(xml) {
  const tests = [...xml.matchAll(/<testcase name="([^"]*)"[^>]*>\s*(?:<(\w[\w-]*))?/g)];
  return Object.fromEntries(tests.map(([, name, element]) => [name, element]));
}

test('each case is a test case with the element of its verdict', () => {
  const xml = junitReport(
    resultsOf([
      passingCase('a/pass'),
      passingCase('a/relayed', { relayed: true }),
      failingCase('a/warn', { severity: 'warning' }),
      failingCase('a/fail'),
      failingCase('a/known', { known: 'Reported upstream' }),
      unjudgedCase('b/skip', 'skip', 'No snapshots'),
      unjudgedCase('b/error', 'error', 'Timed out'),
    ]),
  );
  expect(outcomes(xml)).toStrictEqual({
    'a/pass': undefined,
    'a/relayed': 'system-out',
    'a/warn': 'system-out',
    'a/fail': 'failure',
    'a/known': 'skipped',
    'b/skip': 'skipped',
    'b/error': 'error',
  });
  expect(xml).toContain('<testsuites name="callproof" tests="7" failures="1" errors="1" skipped="2"');
  expect(xml).toContain('<skipped message="Known failure: Reported upstream"');
});

test('a case with a known and a new failure fails', () => {
  const result = failingCase('a/1', { known: 'Reported' });
  result.findings.push({ ...result.findings[0], rule: 'x/new', known: undefined });
  expect(junitReport(resultsOf([result]))).toMatch(/<failure message="x\/new: [^"]*" type="x\/new"/);
});

test('problems and baseline news are red although every case passed', () => {
  const stale = [{ case: 'a/1', rule: 'x/gone', reason: 'Was broken' }];
  const baseline = { path: 'known.yaml', updated: false, stale, noLongerJudged: ['a/2'] };
  const results = resultsOf([passingCase('a/1')], { status: 'failed', problems: ['Interrupted'], baseline });
  expect(outcomes(junitReport(results))).toMatchObject({
    'problem 1': 'error',
    'stale baseline entry: x/gone in a/1': 'failure',
    'no longer judged: a/2': 'failure',
  });
});

test('a run that only skipped is not green', () => {
  const results = resultsOf([unjudgedCase('a/1', 'skip', 'Refused')], { status: 'inconclusive' });
  expect(outcomes(junitReport(results))).toEqual({ status: 'error', 'a/1': 'skipped' });
});

test('it holds only the characters of XML 1.0, and no markup from outside', () => {
  const xml = junitReport(hostileResults());
  expect(xml).not.toMatch(/[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u);
  expect(xml).not.toMatch(/<img|\]\]>/);
  expect(xml).toContain(String.raw`\u001b[2J\u0000\u202e\ud800\uffff`);
});
