import { expect, test } from 'vitest';
import { groupItems } from './items.ts';

test('calls with no id and no index are told apart by their call_id', () => {
  const item = (call_id) => ({ type: 'function_call', call_id });
  const events = [
    ['output_item.added', { item: item('a') }],
    ['function_call_arguments.delta', { item_id: 'a' }],
    ['output_item.added', { item: item('b') }],
    ['function_call_arguments.delta', { item_id: 'b' }],
    ['output_item.done', { item: item('a') }],
    ['output_item.done', { item: item('b') }],
  ].map(([type, json], event) => ({ type, json, event }));
  const items = groupItems(events, [item('a'), item('b')]);
  expect(items.map(({ events, final }) => [final.call_id, events.map(({ event }) => event)])).toEqual([
    ['a', [0, 1, 4]],
    ['b', [2, 3, 5]],
  ]);
});
