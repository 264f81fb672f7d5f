import { expect, test } from 'vitest';
import { StopFilter } from './stop-filter.ts';

test.each([
  [['STOP'], ['a S', 'TO', 'P b'], ['a ', '', '', ''], true],
  [['STOP'], ['a ST', 'EP'], ['a ', 'STEP', ''], false],
  [['STOP'], ['a ST'], ['a ', 'ST'], false],
  [['aab'], ['a', 'a', 'a', 'b'], ['', '', 'a', '', ''], true],
  [['abcd', 'bc'], ['abcd'], ['a', ''], true],
  [[], ['a', 'b'], ['a', 'b', ''], false],
])('stops %j on %j pass %j', (stops, pieces, passed, stopped) => {
  const filter = new StopFilter(stops);
  expect([...pieces.map((piece) => filter.feed(piece)), filter.end()]).toEqual(passed);
  expect(filter.stopped).toBe(stopped);
});
