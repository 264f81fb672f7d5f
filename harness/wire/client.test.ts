import { expect, test } from 'vitest';
import { retryDelayMs } from './client.ts';

test.each([
  ['7', 0, 7000],
  ['Thu, 01 Jan 1970 00:00:30 GMT', 0, 20_000],
  ['Thu, 01 Jan 1970 00:00:01 GMT', 0, 0],
  [undefined, 2, 4000],
  ['-5', 0, 1000],
  ['soon', 1, 2000],
])('Retry-After: %s on attempt %i waits %i ms', (header, attempt, ms) => {
  expect(retryDelayMs(header, attempt, 10_000)).toBe(ms);
});
