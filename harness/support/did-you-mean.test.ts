import { expect, test } from 'vitest';
import { didYouMean } from './did-you-mean.ts';

const NAMES = ['run', 'hermes', 'gemma4', 'qwen3-xml', 'llama-server', 'tool-call/id-present'];

test.each([
  ['rnu', 'run'],
  ['HERMES', 'hermes'],
  ['gemma', 'gemma4'],
  ['qwen', 'qwen3-xml'],
  ['llama_server', 'llama-server'],
  ['id-present', 'tool-call/id-present'],
])('%s suggests %s', (typed, name) => {
  expect(didYouMean(typed, NAMES)).toBe(` Did you mean "${name}"?`);
});

test.each(['', 'x', 'banana'])('%j suggests nothing', (typed) => {
  expect(didYouMean(typed, NAMES)).toBe('');
});
