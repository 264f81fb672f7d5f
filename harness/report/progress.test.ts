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

test('a long run tells the time left, by the cases that took any', () => {
  const writes = [];
  let ms = 0;
  const progress = createProgress(
    (text) => writes.push(text),
    false,
    'cases',
    () => ms,
  );
  for (let done = 1; done <= 100; done++) {
    if (done > 10) ms += 2000;
    progress.update(done, 100, { ...passingCase('a/fine'), ...(done <= 10 && { verdict: 'skip' }) });
  }
  expect(writes.slice(0, 4)).toEqual([
    '25/100 cases, about 3 min left\n',
    '40/100 cases, about 2 min left\n',
    '50/100 cases, about 2 min left\n',
    '65/100 cases, about 70 s left\n',
  ]);
});
