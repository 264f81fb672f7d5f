import { expect, test } from 'vitest';
import { textDifference } from './text-difference.ts';

const AROUND = 'Let me look. <call>x</call> Back soon.';

test.each([
  ['outer whitespace', 'Hi all', '\n Hi all\n\n', 'Hi all'],
  ['none and blank', '', ' \n', ''],
  ['more space where a call was', 'Let me look. Back soon.', 'Let me look.  Back soon.', AROUND],
  ['no space where a call was', 'Let me look. Back soon.', 'Let me look.Back soon.', AROUND],
  ['a newline that the server put there', 'AB', 'A\n\nB', 'A<call>x</call>B'],
  ['two calls taken out', 'A B C', 'A\nBC', 'A <call>x</call> B <call>y</call> C'],
  ['prose that begins like the markup', 'A <cat>', 'A\n<cat>', 'A <call>x</call> <cat>'],
  [
    'prose that also occurs inside the call',
    'A Oslo is wet.',
    'A\nOslo is wet.',
    'A <call>Oslo</call> Oslo is wet.',
  ],
])('%s is no difference', (_name, expected, actual, emission) => {
  expect(textDifference(expected, actual, emission)).toBeUndefined();
});

test.each([
  ['a lost space in prose', 'Let me look. Back soon.', 'Let melook. Back soon.', AROUND, 6],
  ['a doubled space after the seam', 'Let me look. Back soon.', 'Let me look. Back  soon.', AROUND, 17],
  ['lost indentation', 'a\n  b', 'a\nb', 'a\n  b', 1],
  ['space beside markup that stays', AROUND, AROUND.replace('. <', '.<'), AROUND, 12],
  ['a lost end', 'So a <', 'So a ', 'So a <', 5],
  ['added text', '', 'oops', '', 0],
])('%s is a difference', (_name, expected, actual, emission, actualAt) => {
  expect(textDifference(expected, actual, emission)).toMatchObject({ actualAt });
});
