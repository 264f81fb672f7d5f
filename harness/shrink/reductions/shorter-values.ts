import type { Case } from '../../corpus/case.ts';
import { type Dialect, markersOf } from '../../corpus/dialect.ts';
import { asObject, parseJson } from '../../support/json.ts';
import type { Reduction } from '../splits.ts';
import { type Span, wellFormedStepOf, without } from './edit-case.ts';
import { isFreeString } from './parameters.ts';

const UNITS = /[\p{L}\p{N}\p{M}]+|\s+|./gsu;
const LOOKS_LIKE_A_CALL_TAG = /<[^<>]{0,20}(param|arg|invoke|function|tool|think)/i;
const READS_AS_A_VALUE = /^(true|false|null|none|nil|nan|inf|infinity)$/i;
const MOST_PARTS = 8;

/** Cuts any text, such as code, out of a string argument whose borders in a well-formed call are beyond doubt. */
export function* shorterValues(testCase: Case, dialect: Dialect): Iterable<Reduction> {
  const step = wellFormedStepOf(testCase);
  if (!step) return;
  const { text } = step.emission;
  const holdsMarkup = (value: string): boolean =>
    LOOKS_LIKE_A_CALL_TAG.test(value) || markersOf(dialect).some((marker) => value.includes(marker));
  const inJson = dialect.control.includes('"city": "Oslo"');
  const spell = (value: string): string => (inJson ? JSON.stringify(value).slice(1, -1) : value);
  // Between tags there are no escapes, and servers differ on outer space and on text that reads as another type.
  const isSafe = (value: string): boolean =>
    value !== '' &&
    (inJson ||
      (value === value.trim() &&
        /^\p{L}/u.test(value) &&
        !READS_AS_A_VALUE.test(value) &&
        !holdsMarkup(value)));

  for (const [index, call] of step.expect[0].calls.entries()) {
    if (call.kind !== 'function' || call.partial) continue;
    for (const [key, value] of Object.entries(asObject(parseJson(call.text)))) {
      if (typeof value !== 'string' || !isSafe(value) || !isFreeString(testCase.request, call.name, key))
        continue;
      const at = onlyPlace(text, spell(value));
      const expectedAt = onlyPlace(call.text, JSON.stringify(value));
      if (at === undefined || expectedAt === undefined) continue;
      const [before, after] = [text.slice(0, at), text.slice(at + spell(value).length)];
      const hasBorders = inJson
        ? /:\s*"$/.test(before.slice(-40)) && after.startsWith('"')
        : />\n?$/.test(before.slice(-2)) && /^\n?</.test(after);
      if (!hasBorders) continue;

      for (const [start, end] of spansToCut(value)) {
        const rest = value.slice(0, start) + value.slice(end);
        if (!isSafe(rest) || (holdsMarkup(rest) && !holdsMarkup(value))) continue;
        const shorter =
          call.text.slice(0, expectedAt) +
          JSON.stringify(rest) +
          call.text.slice(expectedAt + JSON.stringify(value).length);
        const span: Span = [at + spell(value.slice(0, start)).length, at + spell(value.slice(0, end)).length];
        yield {
          label: `value ${value.slice(start, end)}`,
          testCase: without(testCase, [span], (outcome) => ({
            ...outcome,
            calls: outcome.calls.with(index, { ...call, text: shorter }),
          })),
        };
      }
    }
  }
}

function onlyPlace(text: string, part: string): number | undefined {
  const at = text.indexOf(part);
  return at >= 0 && at === text.lastIndexOf(part) ? at : undefined;
}

/** All but the first unit, then halves, quarters and eighths. */
function* spansToCut(value: string): Iterable<Span> {
  const starts = [...value.matchAll(UNITS)].map(({ index }) => index);
  if (starts.length < 2) return;
  yield [starts[1] ?? 0, value.length];
  for (let parts = 2; parts <= MOST_PARTS && parts < starts.length * 2; parts *= 2) {
    const size = Math.ceil(starts.length / parts);
    for (let first = 0; first < starts.length; first += size)
      yield [starts[first] ?? 0, starts[first + size] ?? value.length];
  }
}
