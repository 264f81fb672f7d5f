import { expect, test } from 'vitest';
import { createProgress } from './progress.ts';
import { failingCase, passingCase } from './results.fixture.ts';

function written(interactive) {
  const writes = [];
  const progress = createProgress((text) => writes.push(text), interactive);
  const unusual = { 30: failingCase('a/new'), 31: failingCase('a/old', { known: 'Reported' }) };
  for (let done = 1; done <= 100; done++) progress.update(done, 100, unusual[done] ?? passingCase('a/fine'));
  progress.finish();
  return writes;
}

test('a log gets a few plain lines, which count new failures only', () => {
  expect(written(false)).toEqual([
    '25/100 cases\n',
    '50/100 cases, 1 failed\n',
    '75/100 cases, 1 failed\n',
    '100/100 cases, 1 failed\n',
  ]);
});

test('a terminal gets one line, which is rewritten and then erased', () => {
  const writes = written(true);
  expect(writes[49]).toBe('\r\u001b[2K[##########..........] 50/100 cases, 1 failed');
  expect(writes.join('')).not.toContain('\n');
  expect(writes.at(-1)).toBe('\r\u001b[2K');
});
