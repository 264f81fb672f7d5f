import { expect, test } from 'vitest';
import { Tape } from './tape.ts';

test('every code unit comes back, lone surrogates and a byte order mark too', () => {
  const text = '\ufeffa\ud83d \udc00é😀'.repeat(50);
  const tape = new Tape();
  for (const unit of text.split('')) tape.append(unit);
  expect(tape.slice(0, text.length)).toBe(text);
  expect(tape.at(2)).toBe('\ud83d');
});

test('positions count from the very start after text is forgotten', () => {
  const tape = new Tape();
  tape.append('old<');
  tape.forgetBefore(3);
  tape.append(`${'x'.repeat(500)}｜`);
  expect(tape.slice(3, 6)).toBe('<xx');
  expect(tape.indexOfAny('<｜', 4, tape.length)).toBe(504);
  expect(tape.indexOfAny('<｜', 4, 100)).toBe(100);
});
