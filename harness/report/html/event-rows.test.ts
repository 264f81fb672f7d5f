import { expect, test } from 'vitest';
import { eventRows } from './event-rows.ts';
import { drawn } from './spans.fixture.ts';

const chunk = (id) => ({ line: 1, text: `data: {"id":"${id}","choices":[]}` });

test('a long stream keeps its ends and the surroundings of the offending event', () => {
  const rows = eventRows(Array(1000).fill(chunk('a')), [{ rule: 'x/y', event: 499 }]);
  expect(rows.map((row) => row.gap ?? row.number).join()).toBe(
    '1,2,3,4,491 events left out,496,497,498,499,500,501,502,503,504,492 events left out,997,998,999,1000',
  );
  expect(rows.filter((row) => row.rules?.length).map((row) => row.number)).toEqual([500]);
});

test('an envelope is left out only when it repeats, and never in the offending event', () => {
  const rows = eventRows(['a', 'a', 'b', 'b'].map(chunk), [{ rule: 'x/y', event: 3 }]);
  expect(rows.map((row) => drawn(row.spans))).toEqual([
    chunk('a').text,
    'data: {«gap:as above»"choices":[]}',
    chunk('b').text,
    chunk('b').text,
  ]);
});
