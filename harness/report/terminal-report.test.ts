import { expect, test } from 'vitest';
import { failingCase, hostileResults, passingCase, resultsOf, unjudgedCase } from './results.fixture.ts';
import { terminalReport } from './terminal-report.ts';

const plain = (results) => terminalReport(results, { reportPath: 'out/index.html', colour: false });

test('one fault in 300 cases reads as one fault', () => {
  const cases = Array.from({ length: 300 }, (_, index) => failingCase(`hermes/${index}`));
  expect(plain(resultsOf(cases))).toBe(`FAIL Markup leaks into the content
  Seen    300 cases, under expect/content
  Breaks  Every chat window shows it.
  Example hermes/0 (chat, buffered)
  Wrote   Checking.\\n<tool_call>\\n{"name": "get_weather", "arguments": {"city": "Oslo"}}\\n</tool_call>
  Wrong   Expected "Checking." but got "Checking.</tool_call>".
  Repeat  callproof run --only hermes/0
  Also    hermes/1, hermes/2, hermes/3 and 296 more

Found:   1 bug
Meaning: 0 of 300 met the expectation
Wire:    300 of 300 kept the rules
Prompt:  not seen, so not judged
FAILED, 300 of 300 judged: 300 failed (1.5 s)
Report: out/index.html
`);
});

test('the widest failure comes first, and warnings after the failures', () => {
  const cases = [
    failingCase('a/1', { rule: 'x/mild', severity: 'warning' }),
    failingCase('a/2', { rule: 'x/rare' }),
    failingCase('a/3', { rule: 'x/wide' }),
    failingCase('a/4', { rule: 'x/wide' }),
  ];
  expect(
    plain(resultsOf(cases))
      .match(/^(FAIL|WARN)\b|x\/\w+/gm)
      .join(' '),
  ).toBe('FAIL x/wide FAIL x/rare WARN x/mild');
});

test('skipped and relayed cases are not counted as passed', () => {
  const skips = ['a/3', 'a/4'].map((id) => unjudgedCase(id, 'skip', 'No snapshots here.'));
  const text = plain(resultsOf([passingCase('a/1'), passingCase('a/2', { relayed: true }), ...skips]));
  expect(text).toContain('SKIP 2 cases: No snapshots here.\n  a/3, a/4');
  expect(text).toContain('Meaning: 1 of 1 met the expectation; 1 relayed unparsed, not scored');
  expect(text).toContain('PASSED, 2 of 4 judged: 2 skipped, 1 relayed unparsed, 1 passed (');
});

test('with a baseline, known failures are counted and the news is spelt out', () => {
  const stale = [{ case: 'a/*', rule: 'x/gone', mode: 'streamed', reason: 'Was broken' }];
  const baseline = { path: 'known.yaml', updated: false, stale, noLongerJudged: ['a/lost'] };
  const cases = [failingCase('a/old', { rule: 'x/old', known: 'Reported' }), failingCase('a/new')];
  const text = plain(resultsOf(cases, { baseline }));
  expect(text).toContain('NEW FAILURE The content is changed\n  Seen    1 case, under expect/content');
  expect(text).not.toContain('x/old');
  expect(text).toContain('Baseline known.yaml: 1 known failure, 1 new');
  expect(text).toContain(
    'STALE "Was broken" (x/gone; streamed) no longer shows in a/*. 1 case of those now fails in another way.',
  );
  expect(text).toContain('NO LONGER JUDGED a/lost');
});

test('a run that judged nothing says so, after its problem', () => {
  const text = plain(resultsOf([], { status: 'inconclusive', problems: ['The control case failed.'] }));
  expect(text).toMatch(/^PROBLEM The control case failed\.\n\nMeaning: not judged\n/);
  expect(text).toContain('INCONCLUSIVE, 0 of 0 judged');
});

test("a server's text cannot steer the terminal or pose as the summary", () => {
  expect(plain(hostileResults())).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  expect(plain(resultsOf([failingCase('a/1', { message: 'x\nPASSED: all' })]))).not.toMatch(/^PASSED/m);
});

test('colour is used only when asked for', () => {
  const results = resultsOf([failingCase('a/1')]);
  expect(terminalReport(results, { reportPath: 'x', colour: true })).toContain('\u001b[31m');
  expect(plain(results)).not.toContain('\u001b');
});
