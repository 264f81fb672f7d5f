import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitEmission } from './split-emission.ts';

const cut = (text, split, seed = 1) =>
  splitEmission({ text }, { split, seed, wholeTokens: ['<|a|>', '<|a|>b'] });

test.each(['whole', 'tokens', 'token-groups', 'random'])(
  '%s loses nothing and cuts no character',
  (split) => {
    const keepsText = fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (text) => {
      const pieces = cut(text, split);
      expect(pieces.join('')).toBe(text);
      expect(pieces.every((piece) => piece !== '' && piece.isWellFormed())).toBe(true);
    });
    fc.assert(keepsText, { seed: 1 });
  },
);

test('a marker that is one token stays whole, the longest first', () => {
  expect(cut('Say <|a|>b and<|a|>', 'tokens')).toEqual(['Say', ' ', '<|a|>b', ' and', '<|a|>']);
});

test('the random split follows the seed', () => {
  const text = 'The quick brown fox jumps over the lazy dog.';
  expect(cut(text, 'random', 1)).toEqual(cut(text, 'random', 1));
  expect(cut(text, 'random', 1)).not.toEqual(cut(text, 'random', 2));
});

test.each(['tokens', 'random'])('%s keeps a long text to a bounded number of pieces', (split) => {
  expect(cut('a b '.repeat(100_000), split).length).toBeLessThanOrEqual(2000);
});
