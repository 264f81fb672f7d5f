import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SingleSlot } from './single-slot.ts';

const never = new AbortController().signal;

async function* endless(signal) {
  while (!signal.aborted) yield await setImmediate('more');
}

async function* counting() {
  for (const item of [1, 2]) yield await setImmediate(item);
}

async function gather(items, seen = []) {
  for await (const item of items) seen.push(item);
  return seen;
}

test('generations do not overlap', async () => {
  const slot = new SingleSlot();
  const seen = [];
  await Promise.all([1, 2].map(() => gather(slot.run(counting, never), seen)));
  expect(seen).toEqual([1, 2, 1, 2]);
});

test('the slot is released when nobody reads, the reader leaves, or the signal aborts', async () => {
  const slot = new SingleSlot();
  slot.run(counting, never);
  for await (const _ of slot.run(endless, never)) break;
  slot.run(endless, AbortSignal.timeout(5));
  expect(await gather(slot.run(counting, never))).toEqual([1, 2]);
});

test('a failure comes after what was written, and releases the slot', async () => {
  const slot = new SingleSlot();
  const failing = slot.run(async function* () {
    yield 'half';
    throw new Error('out of memory');
  }, never);
  expect(await gather(slot.run(counting, never))).toEqual([1, 2]);
  const seen = [];
  await expect(gather(failing, seen)).rejects.toThrow('out of memory');
  expect(seen).toEqual(['half']);
});

test('closing stops what is running and what is waiting', async () => {
  const slot = new SingleSlot();
  const [running, waiting] = [1, 2].map(() => gather(slot.run(endless, never)));
  await setImmediate();
  await slot.close();
  expect(await running).toContain('more');
  expect(await waiting).toEqual([]);
});
