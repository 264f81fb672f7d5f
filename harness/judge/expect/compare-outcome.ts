import type { ExpectedCall, Outcome } from '../../corpus/case.ts';
import { jsonDifference } from '../../support/json-difference.ts';
import { excerpt } from '../../support/text.ts';
import type { Turn, TurnCall } from '../../wire/turn.ts';
import type { Finding } from '../finding.ts';
import { type ExpectationId, missed } from './expectations.ts';
import { textDifference } from './text-difference.ts';

const CONTEXT_BEFORE_DIFFERENCE = 24;

export interface Comparison {
  /** What the model wrote, which shows where calls were taken out of the text. */
  emission: string;
  /** The request forced a call, so `stop` is as good as `tool_calls`. */
  forced: boolean;
}

/** Every way in which the turn misses the outcome. */
export function compareOutcome(outcome: Outcome, turn: Turn, comparison: Comparison): Finding[] {
  if (outcome.error) return compareFailure(outcome, turn);
  if (turn.error) {
    const message = `Expected an answer, got the error ${excerpt(turn.error.message, 200)}.`;
    return [missed('expect/error', message, turn.error.event)];
  }
  const isSealed = turn.reasoningEncrypted && turn.reasoning === '';
  const calls = compareCalls(outcome.calls, turn.calls);
  return [
    compareText('content', outcome, turn, comparison.emission),
    isSealed ? undefined : compareText('reasoning', outcome, turn, comparison.emission),
    calls && missed('expect/tool-calls', calls.message, calls.event ?? turn.finishEvent),
    compareFinish(outcome, turn, comparison.forced),
    compareUsage(outcome, turn),
  ].filter((finding) => finding !== undefined);
}

// A stream cannot take back what it sent, so only the report itself is owed.
function compareFailure(outcome: Outcome, turn: Turn): Finding[] {
  if (!turn.error) {
    const ending = turn.finishReason === null ? 'just ended' : `finished with ${excerpt(turn.finishReason)}`;
    return [missed('expect/error', `Expected a reported error, but the turn ${ending}.`, turn.finishEvent)];
  }
  if (outcome.conceals !== undefined && turn.error.message.includes(outcome.conceals)) {
    const message = `Expected an error that does not show ${excerpt(outcome.conceals)}, got ${excerpt(turn.error.message, 200)}.`;
    return [missed('expect/error', message, turn.error.event)];
  }
  if (outcome.content === '' || outcome.content.trim().startsWith(turn.content.trim())) return [];
  const message = `Expected at most ${excerpt(outcome.content)} before the error, got ${excerpt(turn.content)}.`;
  return [missed('expect/content', message, turn.growth.content.at(-1)?.event)];
}

function compareText(
  field: 'content' | 'reasoning',
  outcome: Outcome,
  turn: Turn,
  emission: string,
): Finding | undefined {
  const difference = !outcome.anyText && textDifference(outcome[field], turn[field], emission);
  if (!difference) return undefined;
  const { expectedAt, actualAt } = difference;
  const expected =
    outcome[field].trim() === '' ? `no ${field}` : `${field} ${around(outcome[field], expectedAt)}`;
  const actual = turn[field].trim() === '' ? 'none' : around(turn[field], actualAt);
  const event = turn.growth[field].find(({ length }) => length > actualAt)?.event ?? turn.finishEvent;
  return missed(`expect/${field}` satisfies ExpectationId, `Expected ${expected}, got ${actual}.`, event);
}

function around(text: string, offset: number): string {
  const start = offset - CONTEXT_BEFORE_DIFFERENCE;
  return excerpt(start > CONTEXT_BEFORE_DIFFERENCE ? `…${text.slice(start)}` : text);
}

function compareFinish(outcome: Outcome, turn: Turn, forced: boolean): Finding | undefined {
  const isNormal = (reason: string | null): boolean => reason === 'stop' || reason === 'tool_calls';
  if (turn.finishReason === outcome.finishReason) return undefined;
  if (forced && outcome.calls.length > 0 && isNormal(outcome.finishReason) && isNormal(turn.finishReason)) {
    return undefined;
  }
  const actual = turn.finishReason === null ? 'none' : excerpt(turn.finishReason);
  const message = `Expected the finish reason "${outcome.finishReason}", got ${actual}.`;
  return missed('expect/finish-reason', message, turn.finishEvent);
}

// Whether usage must be there at all is for the usage rules to say.
function compareUsage({ completionTokens }: Outcome, { usage }: Turn): Finding | undefined {
  if (completionTokens === undefined || !usage || usage.completionTokens === completionTokens)
    return undefined;
  return {
    rule: 'usage/counts',
    severity: 'error',
    message: `Expected the model's own count of ${completionTokens} completion tokens, got ${usage.completionTokens}.`,
  };
}

const MAX_VALUE_LENGTH = 80;

interface CallMismatch {
  message: string;
  event?: number;
}

function compareCalls(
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
  if (expected.namespace !== undefined && expected.namespace !== actual.namespace)
    return `the namespace ${excerpt(expected.namespace)}, got ${actual.namespace ? excerpt(actual.namespace) : 'none'}`;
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
  // Written as an escape, a raw newline would look just like the JSON that it breaks.
  const oneLine = json.replaceAll('\n', '↵');
  return oneLine.length > MAX_VALUE_LENGTH ? `${oneLine.slice(0, MAX_VALUE_LENGTH)}…` : oneLine;
}
