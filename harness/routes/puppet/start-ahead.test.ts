import { availableParallelism } from 'node:os';
import { expect, test } from 'vitest';
import { hasRoomForSecond, StartAhead } from './start-ahead.ts';

async function eventsOf(opened, { fails = () => false, hasRoom = true } = {}) {
  const order = ['a', 'b', 'c', 'd'];
  const events = [];
  const ahead = new StartAhead(
    async (model, _signal, isEarly) => {
      events.push(isEarly ? `early ${model}` : `start ${model}`);
      if (fails(model, isEarly)) throw new Error(`no ${model}`);
      return { close: async () => events.push(`close ${model}`) };
    },
    () => hasRoom,
  );
  for (const model of opened) {
    await ahead.open(model, order[order.indexOf(model) + 1], new AbortController().signal).then(
      (target) => target.close(),
      ({ message }) => events.push(message),
    );
  }
  await ahead.close();
  return events.join(', ');
}

test.each([
  [
    'starts one ahead, and ends it if the run ends',
    'ab',
    {},
    'start a, early b, close a, early c, close b, close c',
  ],
  ['ends one that is passed over', 'ad', {}, 'start a, early b, close a, close b, start d, close d'],
  ['waits where there is no room', 'ab', { hasRoom: false }, 'start a, close a, start b, close b'],
  [
    'goes on one by one if a server starts only alone',
    'abc',
    { fails: (_model, isEarly) => isEarly },
    'start a, early b, close a, early c, start b, close b, start c, close c',
  ],
  [
    'reports a failure only of a server that was alone',
    'abcd',
    { fails: (model) => model === 'b' },
    'start a, early b, close a, early c, close c, start b, no b, start c, early d, close c, close d',
  ],
])('%s', async (_name, opened, options, events) => {
  expect(await eventsOf(opened, options)).toBe(events);
});

test('a second server needs a stated size that fits, a port of its own and no GPU', () => {
  const puppet = { server_memory_mb: 1 };
  expect(hasRoomForSecond({ puppet })).toBe(availableParallelism() > 1);
  const others = [{}, { puppet: { server_memory_mb: 2 ** 30 } }, { puppet, gpu: true }];
  expect([...others, { puppet, url: 'http://127.0.0.1:8080/v1' }].filter(hasRoomForSecond)).toEqual([]);
});
