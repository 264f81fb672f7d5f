import { expect, test } from 'vitest';
import { StopFilter, tokenSpeller } from './write-answer.ts';

test.each([
  [['STOP'], ['a S', 'TO', 'P b'], ['a ', '', '', ''], true],
  [['STOP'], ['a ST', 'EP'], ['a ', 'STEP', ''], false],
  [['STOP'], ['a ST'], ['a ', 'ST'], false],
  [['aab'], ['a', 'a', 'a', 'b'], ['', '', 'a', '', ''], true],
  [['abcd', 'bc'], ['abcd'], ['a', ''], true],
  [[], ['a', 'b'], ['a', 'b', ''], false],
])('stops %j on %j pass %j', (stops, pieces, passed, stopped) => {
  const filter = new StopFilter(stops);
  expect([...pieces.map((piece) => filter.feed(piece)), filter.end()]).toEqual(passed);
  expect(filter.stopped).toBe(stopped);
});

const speller = (model, token, type) =>
  tokenSpeller(
    new Map(
      Object.entries({ model, tokens: [token], token_type: [type] }).map(([k, v]) => [
        `tokenizer.ggml.${k}`,
        v,
      ]),
    ),
  );

test.each([
  ['gpt2', 'Ġ!=Ċ', 1, Buffer.from(' !=\n')],
  ['gpt2', 'Ã', 1, Buffer.of(0xc3)],
  ['gpt2', '<é>', 4, Buffer.from('<é>')],
  ['gpt2', '[PAD7]', 5, Buffer.of()],
  ['llama', '▁▁é', 1, Buffer.from('  é')],
  ['llama', '<0xF0>', 6, Buffer.of(0xf0)],
  ['llama', '<｜tool▁sep｜>', 3, Buffer.from('<｜tool▁sep｜>')],
])('%s spells %s of type %i', (model, token, type, bytes) => {
  expect(speller(model, token, type)(0)).toEqual(bytes);
});

test('an unknown tokenizer is refused rather than misread', () => {
  expect(() => speller('rwkv', 'a', 1)).toThrow('"rwkv", is not supported');
});
