import { expect, test } from 'vitest';
import { annotations, markdownSummary } from './github.ts';
import { failingCase, hostileResults, passingCase, resultsOf, unjudgedCase } from './results.fixture.ts';

const TRICKS = '`` ` <b>x</b> [a](b) @someone 100%0A\r\n::add-mask::x\n# Passed';
const withoutCodeSpans = (text) => text.replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, 'CODE');

test('the summary gives the verdict, the causes and what was not judged', () => {
  const failing = failingCase('a/bad', {}, { command: 'npx --no-install callproof run --only a/bad' });
  const summary = markdownSummary(
    resultsOf([failing, passingCase('a/ok'), unjudgedCase('a/no', 'skip', 'why')]),
  );
  expect(summary).toMatch(/^## callproof: Failed\n/);
  expect(summary).toContain('1 failed, 1 skipped, 1 passed');
  expect(summary).toContain('- **`The content is changed`** in 1 case\n  - Rules: `expect/content`');
  expect(summary).toContain('Repeat: `npx --no-install callproof run --only a/bad`');
  expect(summary).toContain('- 1 case (skip): `why`');
});

test('outside text stays inside code spans', () => {
  const tricky = resultsOf([failingCase(`a/${TRICKS}`, { message: TRICKS })], { problems: [TRICKS, '`'] });
  for (const results of [tricky, hostileResults()]) {
    const markup = withoutCodeSpans(markdownSummary(results));
    expect(markup).not.toMatch(/[<>[\]@`]|^# /m);
    expect(markdownSummary(results).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  }
});

test('outside text cannot start or end a workflow command', () => {
  const results = resultsOf([failingCase('a/bad', { message: TRICKS, rule: 'a::b,file=c' })]);
  expect(annotations(results)).toBe(
    '::error title=`` ` <b>x</b> [a](b) @someone 100%250A\\u000d%0A%3A%3Aadd-mask%3A%3Ax%0A# Passed::a::b,file=c in 1 case. a/bad (chat, buffered): `` ` <b>x</b> [a](b) @someone 100%250A\\u000d%0A::add-mask::x%0A# Passed\n',
  );
});

test('a stale entry is marked on the baseline, and known failures are not annotated', () => {
  const stale = [{ case: 'a/*', rule: 'sse/done', reason: 'Old' }];
  const baseline = { path: 'known.yaml', updated: false, stale, noLongerJudged: [] };
  expect(annotations(resultsOf([failingCase('a/bad', { known: 'Old' })], { baseline }))).toBe(
    '::error file=known.yaml,title=The baseline is out of date::"Old" (sse/done) no longer shows in a/*. Take that name out of the entry, or run with --update-baseline.\n',
  );
});

test('both stay within the limits of GitHub, and say what they leave out', () => {
  const message = 'x'.repeat(100_000);
  const results = resultsOf(
    Array.from({ length: 50 }, (_, n) => failingCase(`a/${n}`, { rule: `r/${n}`, message })),
  );
  const lines = annotations(results).trimEnd().split('\n');
  expect([lines.length, lines.at(-1)]).toEqual([10, expect.stringContaining('title=41 more::')]);
  expect(markdownSummary(results)).toContain('and 30 more');
  expect(markdownSummary(results).length).toBeLessThan(100_000);
});
