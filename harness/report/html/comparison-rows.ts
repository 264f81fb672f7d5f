import type { ExpectedCall, Outcome } from '../../corpus/case.ts';
import type { VariantResult } from '../../results/format.ts';
import { isObject, parseExactly, parseJson } from '../../support/json.ts';
import { jsonDifference } from '../../support/json-difference.ts';
import type { TurnCall } from '../../wire/turn.ts';
import { diffSpans, type Sides, sameSpans } from './diff-spans.ts';

interface ComparisonRow extends Sides {
  label: string;
  note?: string;
  differs: boolean;
}

type Actual = VariantResult['actual'];

const MOST_CALLS = 12;

/**
 * Either side may be absent. A field is marked only if the judge found it wrong (`missed` holds the
 * rules it reported), because the judge allows differences that a diff would show.
 */
export function comparisonRows(
  expected: Outcome | undefined,
  actual: Actual,
  missed: string[],
): ComparisonRow[] {
  const isWrong = (rule: string): boolean => Boolean(expected && actual) && missed.includes(rule);
  const tokens = expected?.completionTokens;
  const rows = [
    row('Reasoning', expected?.reasoning.trim(), actual?.reasoning.trim(), isWrong('expect/reasoning')),
    row('Content', expected?.content.trim(), actual?.content.trim(), isWrong('expect/content')),
    row('Refusal', '', actual?.refusal, false),
    ...callRows(expected?.calls ?? [], actual?.calls ?? [], isWrong('expect/tool-calls')),
    wholeRow(
      'Finish reason',
      expected?.error ? '' : expected?.finishReason,
      actual?.finishReason ?? '',
      isWrong('expect/finish-reason'),
    ),
    wholeRow(
      'Error',
      expected?.error ? 'A reported error' : '',
      actual?.error && (actual.error.message || 'An error with no message'),
      isWrong('expect/error'),
    ),
    row('Completion tokens', tokens?.toString(), tokens === undefined ? '' : tokensOf(actual), false),
  ];
  return rows.filter((shown) => shown.expected.length + shown.actual.length > 0);
}

function tokensOf(actual: Actual): string | undefined {
  return actual?.usage?.completionTokens.toString();
}

function row(label: string, expected = '', actual = '', isWrong = false): ComparisonRow {
  const differs = isWrong && expected !== actual;
  const sides = differs
    ? diffSpans(expected, actual)
    : { expected: sameSpans(expected), actual: sameSpans(actual) };
  return {
    label,
    differs,
    expected: expected === '' ? [] : sides.expected.filter((span) => span.text !== ''),
    actual: actual === '' ? [] : sides.actual.filter((span) => span.text !== ''),
  };
}

/** For values that are right or wrong as a whole, where shared letters mean nothing. */
function wholeRow(label: string, expected = '', actual = '', isWrong = false): ComparisonRow {
  if (!isWrong) return row(label, expected, actual);
  return {
    label,
    differs: true,
    expected: row(label, expected, '', true).expected,
    actual: row(label, '', actual, true).actual,
  };
}

function callRows(expected: ExpectedCall[], actual: TurnCall[], isWrong: boolean): ComparisonRow[] {
  const count = Math.max(expected.length, actual.length);
  const rows = Array.from({ length: count }, (_, index) => index)
    .map((index) => callRow(`Call ${index + 1}`, expected[index], actual[index], isWrong))
    .filter(({ differs }) => count <= MOST_CALLS || differs)
    .slice(0, MOST_CALLS);
  if (count <= MOST_CALLS) return rows;
  const total = row('Calls', String(expected.length), String(actual.length), isWrong);
  return [{ ...total, note: 'too many to show all' }, ...rows];
}

function callRow(
  label: string,
  expected: ExpectedCall | undefined,
  actual: TurnCall | undefined,
  isWrong: boolean,
): ComparisonRow {
  const withId = expected?.id !== undefined;
  const isBroken = actual?.kind === 'function' && tidyJson(actual.text) === undefined;
  // Broken arguments cannot be tidied, so the expected ones stay as written too.
  const textOf = (call?: ExpectedCall | TurnCall): string => (call ? callText(call, withId, !isBroken) : '');
  const isUnfinished = Boolean(expected?.partial) && expected?.name === actual?.name;
  const note = expected?.partial ? 'may be unfinished' : isBroken ? 'arguments are not JSON' : undefined;
  return { ...row(label, textOf(expected), textOf(actual), isWrong && !isUnfinished), note };
}

function callText(call: ExpectedCall | TurnCall, withId: boolean, tidy: boolean): string {
  const name = `${call.name || '(no name)'}${withId ? ` (id ${call.id})` : ''}`;
  if (call.kind === 'custom') return `${name} (custom)\n${call.text}`;
  return `${name}\n${(tidy && tidyJson(call.text)) || call.text}`;
}

const DEEPEST = 40;

/**
 * JSON text with sorted keys and even spacing, so that a diff shows only what matters. Numbers keep
 * every digit. Undefined when the text is not JSON.
 */
function tidyJson(text: string): string | undefined {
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
