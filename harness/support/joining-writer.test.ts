import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { JoiningWriter } from './joining-writer.ts';

function open() {
  const sent = [];
  return { sent, writer: new JoiningWriter((data) => sent.push(data)) };
}

test('text of one tick is one write, which waits for nothing later', async () => {
  const { sent, writer } = open();
  writer.write('a');
  writer.write('b');
  await nextTurn();
  writer.write('c');
  await nextTurn();
  expect(sent).toEqual(['ab', 'c']);
});

test('bytes keep their place between texts', () => {
  const { sent, writer } = open();
  for (const data of ['a', Uint8Array.of(255), 'b']) writer.write(data);
  writer.flush();
  expect(sent).toEqual(['a', Uint8Array.of(255), 'b']);
});

test('a writer that never pauses still sends as it goes', () => {
  const { sent, writer } = open();
  for (let count = 0; count < 100; count++) writer.write('x'.repeat(1000));
  expect(sent.join('').length).toBeGreaterThan(80_000);
});
