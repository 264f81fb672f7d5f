import type { ExpectedCall } from '../../corpus/case.ts';
import { jsonDifference } from '../../support/json-difference.ts';
import { excerpt } from '../../support/text.ts';
import type { TurnCall } from '../../wire/turn.ts';

const MAX_VALUE_LENGTH = 80;

export interface CallMismatch {
  message: string;
  event?: number;
}

export function compareCalls(
  expected: readonly ExpectedCall[],
  actual: readonly TurnCall[],
): CallMismatch | undefined {
  const stray = actual.find((call, index) => call.name !== expected[index]?.name);
  if (stray || actual.length !== expected.length) {
    return { message: `Expected ${listed(expected)}, got ${listed(actual)}.`, event: stray?.event };
  }
  for (const [index, call] of actual.entries()) {
    const difference = describeDifference(expected[index] as ExpectedCall, call);
    const which = actual.length > 1 ? `call ${index + 1} (${call.name})` : `the call to ${call.name}`;
    if (difference) return { message: `In ${which}, expected ${difference}.`, event: call.event };
  }
  return undefined;
}

function listed(calls: readonly { name: string }[]): string {
  const names = calls.slice(0, 5).map((call) => excerpt(call.name, 40));
  if (calls.length === 0) return 'no call';
  return `${calls.length === 1 ? 'a call' : `${calls.length} calls`} to ${names.join(', ')}`;
}

function describeDifference(expected: ExpectedCall, actual: TurnCall): string | undefined {
  if (expected.kind !== actual.kind) return `the type ${expected.kind}, got ${actual.kind}`;
  if (expected.id !== undefined && expected.id !== actual.id) {
    return `the id ${excerpt(expected.id)}, got ${actual.id === null ? 'none' : excerpt(actual.id)}`;
  }
  if (expected.partial || expected.text === actual.text) return undefined;
  if (expected.kind === 'custom') return `the input ${excerpt(expected.text)}, got ${excerpt(actual.text)}`;
  const difference = jsonDifference(expected.text, actual.text);
  if (!difference) return undefined;
  const subject = difference.path === '' ? 'the arguments' : difference.path;
  return `${subject} to be ${shown(difference.expected)}, got ${shown(difference.actual)}`;
}

function shown(json: string | undefined): string {
  if (json === undefined) return 'absent';
  if (json === '') return 'an empty string';
  const oneLine = json.replaceAll('\n', '\\n');
  return oneLine.length > MAX_VALUE_LENGTH ? `${oneLine.slice(0, MAX_VALUE_LENGTH)}…` : oneLine;
}
