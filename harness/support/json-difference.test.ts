import { expect, test } from 'vitest';
import { jsonDifference } from './json-difference.ts';

test.each([
  ['{"a":1,"b":[true,null]}', '{ "b": [true, null], "a": 1 }'],
  ['{"a":"é"}', '{"\\u0061":"\\u00e9"}'],
  ['{"a":1500}', '{"a":1.50e3}'],
  ['{"a":0}', '{"a":-0.0}'],
  ['{"a":0.001}', '{"a":1E-3}'],
  ['{oops', '{oops'],
])('%s equals %s', (expected, actual) => {
  expect(jsonDifference(expected, actual)).toBeUndefined();
});

test.each([
  ['{"a":9007199254740993}', '{"a":9007199254740992}', ['a', '9007199254740993', '9007199254740992']],
  ['{"a":0.10000000000000000001}', '{"a":0.1}', ['a', '0.10000000000000000001', '0.1']],
  ['{"a":2}', '{"a":"2"}', ['a', '2', '"2"']],
  ['{"a":"null"}', '{"a":null}', ['a', '"null"', 'null']],
  ['{"a":[{"b":1}]}', '{"a":[{"b":1},2]}', ['a[1]', undefined, '2']],
  ['{"__proto__":1}', '{}', ['__proto__', '1', undefined]],
  ['{"a":{}}', '{"a":[]}', ['a', 'an object', 'an array']],
  ['{}', '{}{}', ['', '{}', '{}{}']],
])('%s differs from %s', (expectedText, actualText, [path, expected, actual]) => {
  expect(jsonDifference(expectedText, actualText)).toEqual({ path, expected, actual });
});
