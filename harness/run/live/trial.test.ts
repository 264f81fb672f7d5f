import { expect, test } from 'vitest';
import { measureSpeed } from './trial.ts';

function answer(body = '') {
  const growth = { reasoning: [], content: [{ event: 1 }, { event: 2 }] };
  const turn = { reasoning: '', calls: [], usage: { completionTokens: 21 }, growth };
  const events = [5, 100, 600, 900].map((ms) => ({ ms }));
  return { request: { stream: true }, exchange: { body: Buffer.from(body) }, judgement: { turn, events } };
}

test('speed counts from the first text to the last, and leaves out the wait before it', () => {
  expect(measureSpeed(answer())).toEqual({ firstTokenMs: 100, tokensPerSecond: 40 });
});

test('hidden reasoning would make a server look faster, so it gives no speed', () => {
  expect(measureSpeed(answer('"reasoning_tokens": 12'))).toEqual({ firstTokenMs: 100 });
});
