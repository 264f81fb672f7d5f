import { isObject, parseExactly, parseJson } from './json.ts';

const NUMBER_PARTS = /^(-?)(\d+)(?:\.(\d+))?(?:[eE]([+-]?\d+))?$/;

interface JsonDifference {
  /** Such as `stops[2].name`. Empty for the whole value. */
  path: string;
  /** JSON text, or undefined where that side has no such member. */
  expected: string | undefined;
  actual: string | undefined;
}

/**
 * The first place where two JSON texts mean something different. Key order, spacing, escapes and the
 * spelling of a number do not count; its every digit does. Text that is not JSON compares as text.
 */
export function jsonDifference(expected: string, actual: string): JsonDifference | undefined {
  if (expected === actual) return undefined;
  if (parseJson(expected) === undefined || parseJson(actual) === undefined)
    return { path: '', expected, actual };
  return compare(parseExactly(expected), parseExactly(actual));
}

// A stack of our own, since a target may nest deeper than calls can.
function compare(wholeExpected: unknown, wholeActual: unknown): JsonDifference | undefined {
  const pending: [unknown, unknown, string][] = [[wholeExpected, wholeActual, '']];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [expected, actual, path] = next;
    if (Array.isArray(expected) && Array.isArray(actual)) {
      // Nothing after the first missing member can be the first difference.
      for (let index = Math.min(expected.length, actual.length); index >= 0; index--)
        pending.push([expected[index], actual[index], `${path}[${index}]`]);
    } else if (isObject(expected) && isObject(actual)) {
      for (const key of [...new Set([...Object.keys(expected), ...Object.keys(actual)])].reverse())
        pending.push([expected[key], actual[key], `${path}${path && '.'}${key.slice(1)}`]);
    } else if (
      isNumber(expected) && isNumber(actual) ? normalise(expected) !== normalise(actual) : expected !== actual
    ) {
      return { path, expected: show(expected), actual: show(actual) };
    }
  }
  return undefined;
}

function isNumber(value: unknown): value is `n${string}` {
  return typeof value === 'string' && value[0] === 'n';
}

function normalise(taggedNumber: string): string {
  const [, sign, whole = '', fraction = '', exponent = '0'] = NUMBER_PARTS.exec(taggedNumber.slice(1)) ?? [];
  const digits = (whole + fraction).replace(/^0+/, '');
  let significant = digits.length;
  while (digits[significant - 1] === '0') significant--;
  if (significant === 0) return '0';
  return `${sign}${digits.slice(0, significant)}e${Number(exponent) - fraction.length + digits.length - significant}`;
}

function show(value: unknown): string | undefined {
  if (typeof value === 'string') return isNumber(value) ? value.slice(1) : JSON.stringify(value.slice(1));
  if (Array.isArray(value)) return 'an array';
  return isObject(value) ? 'an object' : JSON.stringify(value);
}
