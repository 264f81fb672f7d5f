import type { Outcome } from '../../corpus/case.ts';
import { parseJson, squeeze } from '../../support/json.ts';
import { jsonDifference } from '../../support/json-difference.ts';
import type { KeptTurn } from '../format.ts';

/** The part of a turn that is wrong. */
export type Topic = 'error' | 'calls' | 'name' | 'arguments' | 'text' | 'finish';

const EFFECTS = {
  'error-for-answer': ['error', 'An error comes back in place of the answer'],
  'error-hidden': ['error', 'A failed generation looks like an answer'],
  'error-wrong': ['error', 'A reply with an error holds what it should not'],
  'call-as-text': ['calls', 'A call comes back as text'],
  'call-lost': ['calls', 'A call is lost'],
  'call-undeclared': ['calls', 'A call to a tool that was never offered is delivered'],
  'call-surplus': ['calls', 'A call is delivered that should not be'],
  'call-misnamed': ['name', 'A call has the wrong name'],
  'call-altered': ['arguments', 'A call has the wrong id, type or input'],
  'arguments-not-json': ['arguments', "A call's arguments are not JSON"],
  'arguments-empty': ['arguments', "A call's arguments are an empty string"],
  'argument-lost': ['arguments', 'An argument is lost'],
  'argument-added': ['arguments', 'A call gains an argument'],
  'value-stringified': ['arguments', 'An argument turns into a string'],
  'null-stringified': ['arguments', 'A null argument turns into a string'],
  'string-retyped': ['arguments', 'A string argument turns into another type'],
  'value-whitespace': ['arguments', "An argument's whitespace is changed"],
  'value-escapes': ['arguments', 'Escapes in an argument are read wrongly'],
  'value-garbled': ['arguments', 'Characters in an argument are destroyed'],
  'value-cut': ['arguments', 'An argument is cut short'],
  'number-altered': ['arguments', 'A number in the arguments is changed'],
  'value-altered': ['arguments', "An argument's value is changed"],
  'reasoning-as-content': ['text', 'Reasoning ends up in the content'],
  'content-as-reasoning': ['text', 'The answer ends up in the reasoning'],
  'reasoning-lost': ['text', 'Reasoning is lost'],
  'reasoning-altered': ['text', 'The reasoning is changed'],
  'tail-held': ['text', 'Text that might start a marker is never released'],
  'markup-vanishes': ['text', 'Markup that gives no call vanishes'],
  'text-beside-call-lost': ['text', 'Text beside a call is lost'],
  'text-lost': ['text', 'Text is lost'],
  'markup-leaks': ['text', 'Markup leaks into the content'],
  'text-whitespace': ['text', "The content's whitespace is changed"],
  'text-altered': ['text', 'The content is changed'],
  'finish-missing': ['finish', 'The turn has no finish reason'],
  'finish-wrong': ['finish', 'The finish reason is wrong'],
} as const satisfies Record<string, [Topic, string]>;

type EffectId = keyof typeof EFFECTS;

/** What a missed expectation looks like to the client, in terms that hold for every dialect. */
export interface Effect {
  id: EffectId;
  topic: Topic;
  title: string;
}

export interface Mismatch {
  expected: Outcome;
  actual: KeptTurn;
  /** The `expect/` rules that the turn misses. */
  missed: readonly string[];
  /** The reasoning of the case's preferred outcome. */
  thought: string;
  markers: readonly string[];
  /** The request as JSON text, where the results kept it. */
  request?: string;
}

/** Of several differences it names the one that the others follow from: a lost call also changes the finish reason. */
export function effectOf(mismatch: Mismatch): Effect {
  const id = effectId(mismatch);
  const [topic, title] = EFFECTS[id];
  return { id, topic, title };
}

function effectId(mismatch: Mismatch): EffectId {
  const { expected, actual, missed } = mismatch;
  if (expected.error) return actual.error ? 'error-wrong' : 'error-hidden';
  if (missed.includes('expect/error')) return 'error-for-answer';
  if (missed.includes('expect/tool-calls')) return callEffect(mismatch);
  if (missed.includes('expect/reasoning')) return reasoningEffect(mismatch);
  if (missed.includes('expect/content')) return contentEffect(mismatch);
  return actual.finishReason === null ? 'finish-missing' : 'finish-wrong';
}

function callEffect({ expected, actual, request }: Mismatch): EffectId {
  if (actual.calls.length < expected.calls.length)
    return squeeze(actual.content).length > squeeze(expected.content).length ? 'call-as-text' : 'call-lost';
  if (actual.calls.length > expected.calls.length) {
    const isOffered = ({ name }: { name: string }): boolean =>
      request?.includes(JSON.stringify(name)) ?? true;
    return actual.calls.every(isOffered) ? 'call-surplus' : 'call-undeclared';
  }
  if (expected.calls.some(({ name }, place) => name !== actual.calls[place]?.name)) return 'call-misnamed';
  for (const [place, { kind, text, partial }] of expected.calls.entries()) {
    const got = actual.calls[place];
    const difference =
      kind === 'function' && got?.kind === kind && !partial && jsonDifference(text, got.text);
    if (!difference) continue;
    if (got.text === '') return 'arguments-empty';
    if (parseJson(got.text) === undefined) return 'arguments-not-json';
    return valueEffect(difference.expected, difference.actual);
  }
  return 'call-altered';
}

function valueEffect(expectedJson: string | undefined, actualJson: string | undefined): EffectId {
  if (actualJson === undefined) return 'argument-lost';
  if (expectedJson === undefined) return 'argument-added';
  const [expected, actual] = [parseJson(expectedJson), parseJson(actualJson)];
  if (typeof expected === 'number' && typeof actual === 'number') return 'number-altered';
  if (expected === null && typeof actual === 'string') return 'null-stringified';
  if (typeof expected !== 'string') return typeof actual === 'string' ? 'value-stringified' : 'value-altered';
  if (typeof actual !== 'string') return 'string-retyped';
  if (squeeze(expected) === squeeze(actual)) return 'value-whitespace';
  if (actual.includes('\ufffd')) return 'value-garbled';
  if (actual.split('\\').length !== expected.split('\\').length && !expected.startsWith(actual))
    return 'value-escapes';
  return expected.startsWith(actual) ? 'value-cut' : 'value-altered';
}

function reasoningEffect({ expected, actual }: Mismatch): EffectId {
  const grew = (field: 'content' | 'reasoning'): number =>
    squeeze(actual[field]).length - squeeze(expected[field]).length;
  if (grew('reasoning') < 0 && grew('content') > 0) return 'reasoning-as-content';
  if (grew('reasoning') > 0 && grew('content') < 0) return 'content-as-reasoning';
  return actual.reasoning.trim() === '' ? 'reasoning-lost' : 'reasoning-altered';
}

function contentEffect({ expected, actual, markers, thought }: Mismatch): EffectId {
  const [wanted, got] = [squeeze(expected.content), squeeze(actual.content)];
  const markersIn = (text: string): number =>
    markers.reduce((sum, marker) => sum + text.split(squeeze(marker)).length, 0);
  if (wanted === got) return 'text-whitespace';
  // Some cases let a target drop the reasoning, so the content alone is wrong.
  if (thought !== '' && got.includes(squeeze(thought)) && !wanted.includes(squeeze(thought)))
    return 'reasoning-as-content';
  if (markersIn(got) > markersIn(wanted)) return 'markup-leaks';
  if (markersIn(got) < markersIn(wanted)) return 'markup-vanishes';
  if (got.length >= wanted.length) return 'text-altered';
  const tail = wanted.startsWith(got) ? wanted.slice(got.length) : undefined;
  if (tail && (/^\W$/.test(tail) || markers.some((marker) => marker.startsWith(tail)))) return 'tail-held';
  return actual.calls.length > 0 ? 'text-beside-call-lost' : 'text-lost';
}
