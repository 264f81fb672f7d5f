import { isUtf8 } from 'node:buffer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutIntoPieces } from './cut-into-pieces.ts';
import { whyUnwritable } from './script.ts';

const wholeTokens = ['<call>', '｜mark｜'];
const cut = (emission, exact = false) => cutIntoPieces(emission, { wholeTokens, exact });
const ofChunks = (chunks, exact) => cut({ text: chunks.join(''), chunks }, exact).map(String);

test('any text comes back from its pieces, however it was chunked', () => {
  const chunk = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('<call>', '<ca', 'll>', '｜mark｜'));
  fc.assert(
    fc.property(fc.array(chunk), fc.boolean(), (chunks, keepsChunks) => {
      const text = chunks.join('');
      const pieces = cut({ text, chunks: keepsChunks ? chunks : undefined });
      expect(Buffer.concat(pieces).toString()).toBe(text);
      expect(whyUnwritable(pieces)).toBeUndefined();
    }),
    { seed: 1 },
  );
});

test('a character is split across tokens, but a marker never is', () => {
  expect(cut({ text: 'so 😀' }).filter((piece) => !isUtf8(piece))).toHaveLength(2);
  expect(cut({ text: 'so｜mark｜' }).map(String)).toEqual(['so', '｜mark｜']);
});

test("a case's chunks are kept, except where no engine would cut", () => {
  expect(ofChunks(['Hi <ca', 'll>on', 'e two'])).toEqual(['Hi', ' ', '<call>', 'on', 'e', ' two']);
});

test('under a token limit each chunk is one token', () => {
  expect(ofChunks(['a', ' é', '<call>x'], true)).toEqual(['a', ' é', '<call>x']);
});

test('a script does not start with a letter that prompts contain', () => {
  expect(ofChunks(['a', 'b', 'c'])).toEqual(['ab', 'c']);
});

test('even in a long text, the tokens after a marker are of natural size', () => {
  const pieces = cut({ text: `<call>\n${'Day one. '.repeat(1000)}` });
  expect(pieces.slice(0, 4).map(String)).toEqual(['<call>', '\n', 'Day', ' one']);
});

test('a long text takes few steps, and does not look like a loop', () => {
  const pieces = cut({ text: 'one line\n'.repeat(10_000) });
  expect(pieces.length).toBeLessThan(330);
  expect(pieces.some((piece, step) => step > 0 && piece.equals(pieces[step - 1]))).toBe(false);
});

test('an indent is never one token with the newline before it', () => {
  const pieces = cutIntoPieces({ text: '<call>\n  go' }, { wholeTokens: ['<call>'], exact: false });
  expect(pieces.slice(0, 2).map(String)).toEqual(['<call>', '\n']);
  expect(Buffer.concat(pieces).toString()).toBe('<call>\n  go');
});
