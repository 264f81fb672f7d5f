import { expect, test } from 'vitest';
import { exactTest } from './exact-test.ts';
import { holm } from './real-differences.ts';

const stratum = (a, n, b, m) => [
  { passed: a, judged: n },
  { passed: b, judged: m },
];

test("one stratum is Fisher's test", () => {
  // The tea tasting: 17 of the 70 ways to pick four cups get at least three right.
  expect(exactTest([stratum(3, 4, 1, 4)])).toBeCloseTo(34 / 70, 12);
  expect(exactTest([stratum(0, 5, 5, 5)])).toBeCloseTo(2 / 252, 12);
});

test('strata of one trial each are the sign test', () => {
  expect(exactTest(Array(8).fill(stratum(1, 1, 0, 1)))).toBeCloseTo(2 / 256, 12);
});

test('runs that are alike in each stratum do not differ, however unlike their totals', () => {
  expect(exactTest([stratum(90, 100, 9, 10), stratum(1, 10, 10, 100)])).toBe(1);
});

test('where no outcome could have differed there is no test', () => {
  expect(exactTest([stratum(5, 5, 5, 5), stratum(0, 3, 0, 2), stratum(1, 2, 0, 0)])).toBeUndefined();
});

test('large counts neither overflow nor take long', () => {
  expect(exactTest(Array(20).fill(stratum(500, 1000, 500, 1000)))).toBeCloseTo(1);
  expect(exactTest([stratum(1000, 1000, 0, 1000)])).toBeLessThan(1e-15);
});

test("Holm's method steps down and stops at the first test that it keeps", () => {
  const rejected = (...values) =>
    holm(
      values.map((p) => ({ p })),
      0.05,
    ).map(({ p }) => p);
  expect(rejected(0.04, 0.01, 0.02)).toEqual([0.01, 0.02, 0.04]);
  expect(rejected(0.04, 0.01, 0.03)).toEqual([0.01]);
});
