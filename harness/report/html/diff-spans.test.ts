import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffSpans } from './diff-spans.ts';
import { drawn } from './spans.fixture.ts';

test.each([
  ['Oslo', 'Olso!', 'O«removed:slo»', 'O«added:lso!»'],
  ['Done.', 'Done.</think>', 'Done.', 'Done.«added:</think>»'],
  [
    'one long, two long',
    'One long, Two long',
    '«removed:o»ne long, «removed:t»wo long',
    '«added:O»ne long, «added:T»wo long',
  ],
  ['a b', 'ab', 'a«removed space: »b', 'ab'],
  ['ab', 'a\u200bb', 'ab', 'a«added unseen:U+200B»b'],
  ['😀', '😁', '«removed:😀»', '«added:😁»'],
])('%j beside %j', (expected, actual, left, right) => {
  const sides = diffSpans(expected, actual);
  expect([drawn(sides.expected), drawn(sides.actual)]).toEqual([left, right]);
});

test('each side spells its own text, in whole characters', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '😀', '😁', '🈀'), maxLength: 40 });
  fc.assert(
    fc.property(text, text, (expected, actual) => {
      const sides = diffSpans(expected, actual);
      expect(sides.expected.map((span) => span.text).join('')).toBe(expected);
      expect(sides.actual.map((span) => span.text).join('')).toBe(actual);
      expect([...sides.expected, ...sides.actual].every((span) => span.text.isWellFormed())).toBe(true);
    }),
  );
});

test('one wrong character in a megabyte is shown with its surroundings', () => {
  const half = 'x'.repeat(500_000);
  const shown = drawn(diffSpans(`${half}a${half}`, `${half}b${half}`).actual);
  expect(shown).toContain('xxx«added:b»xxx');
  expect(shown).toContain('«gap:499500 characters left out»');
  expect(shown.length).toBeLessThan(1200);
});

test('huge unrelated texts are cut short', () => {
  expect(drawn(diffSpans('ab'.repeat(1e6), 'bba'.repeat(1e6)).actual).length).toBeLessThan(2000);
});
