import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../suites/callproof.fixture.ts';
import { loadModel } from '../formats/load-model.fixture.ts';
import { writePuppet } from '../formats/write-puppet.ts';
import { DERAILED, MAX_PIECES } from '../script.ts';
import { compilePuppet } from './compile-puppet.ts';
import { generate } from './forward-pass.fixture.ts';
import { clockTicks } from './residual.ts';

const TRAITS = {
  chatTemplate: '',
  addedTokens: [{ text: '<call>', control: false, special: false }],
  endTokens: ['<stop>', '<wait>'],
};
const script = (key, pieces, more = {}) => ({
  key,
  turn: 0,
  pieces: pieces.map((piece) => Buffer.from(piece)),
  endToken: '<stop>',
  ...more,
});
const SCRIPTS = [
  script('<<prose>>', ['Hello', ',', ' world']),
  script('<<same-opening>>', ['Hello', ' again']),
  script('<<opening-recurs>>', ['<call>', 'a', '<call>', 'a', '<call>', 'b'], { endToken: '<wait>' }),
  script('<<newline-first>>', ['\n', '\n', 'x', '\n']),
  script('<<split-character>>', ['ok', [0xf0, 0x9f], [0x98], [0x80]]),
  script('<<empty>>', []),
  script('<<one-token>>', ['Yes']),
  script('<<only-the-clock-differs>>', ['go', ...Array(150).fill('0'), '1']),
  script('<<second-turn>>', ['Done', '.'], { turn: 1 }),
];
const prompt = (key) => `<call>user\n${key}<stop>\nassistant\n`;
const textOf = ({ pieces }) => Buffer.concat(pieces).toString();

describe.each(['gguf', 'safetensors'])('a puppet read back from %s', async (format) => {
  const path = join(scratch(), 'puppet');
  writePuppet(compilePuppet(TRAITS, SCRIPTS), format, path);
  const model = await loadModel(path);

  test.each(SCRIPTS)('writes exactly the tokens of $key', ({ key, pieces, endToken }) => {
    const result = generate(model, prompt(key));
    expect(result).toMatchObject({ pieces, endToken });
    expect(result.leastMargin).toBeGreaterThan(300);
  });

  test('follows the key of the later turn', () => {
    expect(textOf(generate(model, prompt('<<prose>> Hello <<second-turn>>')))).toBe('Done.');
  });

  test('says that it derailed when there is no key', () => {
    expect(generate(model, prompt('Hi'))).toMatchObject({
      pieces: [Buffer.from(DERAILED)],
      endToken: '<stop>',
    });
  });

  test('says that it derailed once a token is forced on it', () => {
    const steer = (step, token) => (step === 1 ? model.encode('!')[0] : token);
    expect(textOf(generate(model, prompt('<<prose>>'), { steer }))).toBe(`Hello!${DERAILED}`);
  });
});

test('the clock tells every step of the longest script from every other', () => {
  expect(Math.min(...clockTicks(MAX_PIECES + 1).map(({ gap }) => gap))).toBeGreaterThan(0.02);
});

test.each([
  [['x'.repeat(1001)], /longer than 1000 bytes/],
  [Array(MAX_PIECES + 1).fill('x'), /more than 2140 tokens/],
  [['~DERAI', 'LED~'], /contains ~DERAILED~/],
  [['a', ''], /empty/],
])('refuses a script that would misbehave (%#)', (pieces, message) => {
  expect(() => compilePuppet(TRAITS, [script('<<bad>>', pieces)])).toThrow(message);
});
