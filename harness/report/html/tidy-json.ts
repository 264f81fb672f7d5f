import { isObject, parseExactly, parseJson } from '../../support/json.ts';
import { jsonDifference } from '../../support/json-difference.ts';

const DEEPEST = 40;

/**
 * JSON text with sorted keys and even spacing, so that a diff shows only what matters. Numbers keep
 * every digit. Undefined when the text is not JSON.
 */
export function tidyJson(text: string): string | undefined {
  if (parseJson(text) === undefined) return undefined;
  try {
    return print(parseExactly(text), 0);
  } catch (error) {
    if (error instanceof RangeError) return text;
    throw error;
  }
}

function print(value: unknown, depth: number): string {
  if (depth > DEEPEST) throw new RangeError('Too deep to indent');
  if (typeof value === 'string') {
    return value.startsWith('n') ? plainNumber(value.slice(1)) : JSON.stringify(value.slice(1));
  }
  if (Array.isArray(value)) {
    const items = value.map((item) => print(item, depth + 1));
    return enclose('[', items, ']', depth);
  }
  if (!isObject(value)) return String(value);
  const members = Object.keys(value)
    .sort()
    .map((key) => `${print(key, depth)}: ${print(value[key], depth + 1)}`);
  return enclose('{', members, '}', depth);
}

/** The usual spelling, if it is exactly the same number. */
function plainNumber(written: string): string {
  const usual = String(Number(written));
  return jsonDifference(written, usual) ? written : usual;
}

function enclose(open: string, items: string[], close: string, depth: number): string {
  if (items.length === 0) return open + close;
  const indent = `\n${'  '.repeat(depth)}`;
  return `${open}${indent}  ${items.join(`,${indent}  `)}${indent}${close}`;
}
