import { expect, test } from 'vitest';
import { htmlReport } from '../report/html/html-report.ts';
import { junitReport } from '../report/junit-report.ts';
import { failingCase, passingCase, resultsOf } from '../report/results.fixture.ts';
import { terminalReport } from '../report/terminal-report.ts';
import { compareBaseline } from './baseline/compare-baseline.ts';
import { gradingOf, regrade } from './grading.ts';
import { summarise } from './summary.ts';

const WARNING = { rule: 'envelope/stable', severity: 'warning' };
const WIRE_FAULT = { rule: 'tool-call/id-present' };
const graded = (finding, strict, rules = {}) =>
  regrade(failingCase('a/one', finding), gradingOf(strict, rules));

test.each([
  ['strict fails a warning', WARNING, true, {}, 'fail'],
  ['strict leaves a warning that depends on timing', { ...WARNING, timing: true }, true, {}, 'warn'],
  ['strict leaves what was downgraded', WIRE_FAULT, true, { 'tool-call/id-present': 'warning' }, 'warn'],
  ['a rule that is off finds nothing', WIRE_FAULT, true, { 'tool-call/id-present': 'off' }, 'pass'],
  ['another rule still fails', WIRE_FAULT, false, { 'envelope/stable': 'off' }, 'fail'],
  ['a missed expectation that is off is not judged', {}, false, { 'expect/content': 'off' }, 'skip'],
  ['a missed expectation that is downgraded warns', {}, false, { 'expect/content': 'warning' }, 'warn'],
])('%s', (_name, finding, strict, rules, verdict) => {
  const result = graded(finding, strict, rules);
  expect([result.verdict, ...new Set(result.variants.map((variant) => variant.verdict))]).toEqual([
    verdict,
    verdict,
  ]);
});

test('changing a rule raises no score', () => {
  const both = failingCase('a/both');
  both.findings.push(...failingCase('a/both', WIRE_FAULT).findings);
  const cases = [
    graded({}, false, { 'expect/content': 'off' }),
    graded({}, false, { 'expect/content': 'warning' }),
    regrade(both, gradingOf(false, { 'expect/content': 'off' })),
    graded(WIRE_FAULT, false, { 'tool-call/id-present': 'off' }),
  ];
  expect(summarise(cases)).toMatchObject({
    meaning: { passed: 1, judged: 3 },
    wire: { passed: 1, judged: 3 },
  });
});

test('a case that could not be judged stays an error', () => {
  const cutShort = failingCase('a/one', WARNING, { verdict: 'error', reason: 'down' });
  expect(regrade(cutShort, gradingOf(false, { 'envelope/stable': 'off' }))).toMatchObject({
    verdict: 'error',
    reason: 'down',
  });
});

test('switching off an expectation makes no baseline entry stale and loses no case', () => {
  const cases = [graded({}, false, { 'expect/content': 'off' })];
  const baseline = { failures: [{ case: 'a/*', rule: 'expect/content', reason: 'Old' }], judged: ['a/one'] };
  expect(compareBaseline(baseline, cases, cases)).toMatchObject({ stale: [], noLongerJudged: [] });
  expect(compareBaseline(baseline, [passingCase('a/one')], cases).stale).toHaveLength(1);
});

test('a warning that depends on timing does not decide whether an entry is stale', () => {
  const baseline = { failures: [{ case: 'a/one', rule: '*', reason: 'Mended' }], judged: [] };
  for (const result of [graded({ ...WARNING, timing: true }, true), passingCase('a/one')]) {
    expect(compareBaseline(baseline, [result], [result]).stale).toHaveLength(1);
  }
});

test('every report names the changed rules', () => {
  const rules = { 'tool-call/id-present': 'off' };
  const results = resultsOf([graded(WIRE_FAULT, false, rules)], { grading: gradingOf(false, rules) });
  for (const report of [
    terminalReport(results, { reportPath: '', colour: false }),
    htmlReport(results),
    junitReport(results),
  ]) {
    expect(report).toContain('tool-call/id-present is switched off, and would have failed 1 case.');
  }
});

test('an unknown rule is refused with a suggestion', () => {
  expect(() => gradingOf(false, { 'expect/contents': 'off' })).toThrow('Did you mean "expect/content"?');
});
