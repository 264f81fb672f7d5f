import { expect, test } from 'vitest';
import { expandRepeats } from './repeats.ts';

test('a text and a run of items are written out, each copy with its number', () => {
  const request = {
    system: { $repeat: 3, text: 'Rule {n}. ' },
    list: ['first', { $repeat: 2, items: [{ 'key{n}': 'a{n}' }, { $repeat: 2, text: '{n}' }] }, 'last'],
  };
  expect(expandRepeats(request)).toEqual({
    value: {
      system: 'Rule 1. Rule 2. Rule 3. ',
      list: ['first', { key1: 'a1' }, '12', { key2: 'a2' }, '12', 'last'],
    },
  });
});

test.each([
  [{ $repeat: 0, text: 'a' }],
  [{ $repeat: '2', text: 'a' }],
  [{ $repeat: 2 }],
  [{ $repeat: 2, items: ['outside a list'] }],
  [{ $repeat: 2, text: 'a', role: 'user' }],
])('%j is refused at its place', (content) => {
  expect(expandRepeats({ messages: [{ content }] }).problem).toEqual({
    at: ['messages', 0, 'content'],
    message: expect.stringContaining('takes a count'),
  });
});

test('repeats within repeats cannot use up the memory', () => {
  const nested = (depth) => (depth === 0 ? '' : { $repeat: 1000, items: [nested(depth - 1)] });
  expect(expandRepeats({ list: [nested(6)] }).problem.message).toContain('more than 8388608 characters');
  expect(expandRepeats({ text: { $repeat: 1e15, text: '' } }).problem.message).toContain('more than');
});
