import { expect, test } from 'vitest';
import { matchesPattern } from './matches-pattern.ts';

test.each([
  ['port_80', String.raw`^port_\d+$`, true],
  ['port_x', String.raw`^port_\d+$`, false],
  ['max_size', 'size', true],
  ['größe', String.raw`^\p{L}+$`, true],
  ['x_a', String.raw`^x\_`, true],
  ['en-GB', '^[a-z]{2}(?:-[A-Z]{2})?$', true],
  [')+', '^[)+]+$', true],
  ['a', '(', false],
])('%s against %s is %s', (key, pattern, matches) => expect(matchesPattern(key, pattern)).toBe(matches));

test.each(['^(a+)+$', '^(a|a)*$', '(a?){60}b', `${'a*'.repeat(20)}b`, `${'(a|a)'.repeat(40)}b`])(
  'does not run the slow pattern %s',
  (pattern) => expect(matchesPattern(`${'a'.repeat(60)}!`, pattern)).toBe(false),
);

test.each([
  ['aa', '^(a+)+$'],
  ['aab', `${'a*'.repeat(20)}b`],
  ['a'.repeat(257), '^a'],
])('%s is refused although it would match %s', (key, pattern) => {
  expect([new RegExp(pattern).test(key), matchesPattern(key, pattern)]).toEqual([true, false]);
});
