import { expect, test } from 'vitest';
import { failingCase, passingCase } from '../results.fixture.ts';
import { foldVariants } from './fold-variants.ts';

const sizes = (result) =>
  foldVariants(result, 0).map(({ shown, variants }) => [shown.verdict, variants.length]);

test('variants that differ only in ids and event numbers are one', () => {
  const result = failingCase('a/1');
  for (const [index, finding] of result.findings.entries()) {
    Object.assign(finding, { event: index, message: `The id call_f${index}a came twice.` });
    result.variants[index].actual.calls[0].id = `call_f${index}a`;
  }
  expect(sizes(result)).toEqual([['fail', 5]]);
});

test('another turn or another verdict stands apart, and failures come first', () => {
  const result = failingCase('a/1');
  result.variants[0] = passingCase('a/1').variants[0];
  result.findings.shift();
  result.variants[4].actual.content = 'Something else';
  expect(sizes(result)).toEqual([
    ['fail', 3],
    ['fail', 1],
    ['pass', 1],
  ]);
});
