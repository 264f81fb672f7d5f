import { expect, test } from 'vitest';
import { outcome, turn } from '../results.fixture.ts';
import { comparisonRows } from './comparison-rows.ts';
import { drawn } from './spans.fixture.ts';

const call = (text, fields = {}) => ({ kind: 'function', name: 'f', text, ...fields });

function differences(expected, actual, missed = ['expect/tool-calls']) {
  return comparisonRows(outcome(expected), turn(actual), missed)
    .filter((row) => row.differs)
    .map((row) => [row.label, drawn(row.expected), drawn(row.actual)]);
}

test.each([
  ['key order and spacing', '{"a":1,"b":[true,null]}', '{ "b": [true, null],\n"a": 1 }'],
  ['escapes', '{"a":"é/"}', '{"a":"\\u00e9\\/"}'],
  ['ways to write a number', '{"a":[100,0.5]}', '{"a":[1e2,0.50]}'],
])('%s are no difference', (_name, expected, actual) => {
  expect(differences({ calls: [call(expected)] }, { calls: [call(actual)] })).toEqual([]);
});

test('big numbers are not rounded', () => {
  const rows = differences({ calls: [call('[9007199254740993]')] }, { calls: [call('[9007199254740992]')] });
  expect(rows).toEqual([
    ['Call 1', 'f\n[\n  900719925474099«removed:3»\n]', 'f\n[\n  900719925474099«added:2»\n]'],
  ]);
});

test('a number that became a string differs', () => {
  expect(differences({ calls: [call('[1]')] }, { calls: [call('["1"]')] })).toHaveLength(1);
});

test('arguments that are not JSON are shown as sent', () => {
  expect(differences({ calls: [call('{"a":1}')] }, { calls: [call('{"a":1}{"a":1}')] })).toEqual([
    ['Call 1', 'f\n{"a":1}', 'f\n{"a":1}«added:{"a":1}»'],
  ]);
});

test('arguments nested too deeply to indent are still shown', () => {
  const deep = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  expect(differences({ calls: [call('{}')] }, { calls: [call(deep)] })[0][2]).toContain('[[[[');
});

test('what the judge accepted is never marked', () => {
  expect(differences({ finishReason: 'stop', content: 'a b' }, { content: 'a\n\nb' }, [])).toEqual([]);
  expect(differences({ calls: [call('{}', { partial: true })] }, { calls: [call('{"a')] })).toEqual([]);
});

test('among many calls, the wrong one is shown', () => {
  const calls = Array.from({ length: 50 }, () => call('{}'));
  const rows = differences({ calls }, { calls: calls.with(40, call('{}', { name: 'g' })) });
  expect(rows).toEqual([['Call 41', '«removed:f»\n{}', '«added:g»\n{}']]);
});
