import type { Case, ExpectedCall } from '../../corpus/case.ts';
import { asObject, isObject, parseJson } from '../../support/json.ts';
import { jsonDifference } from '../../support/json-difference.ts';
import { escapeRegExp } from '../../support/text.ts';
import { JsonProgress } from '../../wire/json-progress.ts';
import type { Reduction } from '../splits.ts';
import { type Span, spansOf, wellFormedStepOf, without } from './edit-case.ts';
import { editParameters, isFlatSchema } from './parameters.ts';

const MOST_OPENINGS = 200;

interface Member {
  key: string;
  /** With one of its commas. */
  span: Span;
}

/** Takes one of several arguments out of a well-formed call, and lets the tool do without it. */
export function* fewerArguments(testCase: Case): Iterable<Reduction> {
  const step = wellFormedStepOf(testCase);
  if (!step) return;
  const { text } = step.emission;
  for (const [index, call] of step.expect[0].calls.entries()) {
    if (call.kind !== 'function' || call.partial || !isObject(parseJson(call.text))) continue;
    if (!isFlatSchema(testCase.request, call.name)) continue;
    const expected = membersOf(call.text, call.text.indexOf('{'));
    if (expected.length < 2) continue;
    const written = jsonMembers(text, call);
    for (const { key, span } of expected) {
      const place = written?.find((member) => member.key === key)?.span ?? taggedMember(text, key, call);
      if (!place) continue;
      const shorter = { ...call, text: call.text.slice(0, span[0]) + call.text.slice(span[1]) };
      const edited = without(testCase, [place], (outcome) => ({
        ...outcome,
        calls: outcome.calls.with(index, shorter),
      }));
      const request = editParameters(edited.request, call.name, ({ required, ...parameters }) => ({
        ...parameters,
        ...(Array.isArray(required) && { required: required.filter((name) => name !== key) }),
      }));
      yield { label: `argument ${key} of ${call.name}`, testCase: { ...edited, request } };
    }
  }
}

/** The members of the one JSON object in the text that equals the call's arguments. */
function jsonMembers(text: string, call: ExpectedCall): Member[] | undefined {
  const openings = spansOf(text, String.raw`\{\s*"`);
  if (openings.length > MOST_OPENINGS) return undefined;
  const [only, ...others] = openings.filter(([start]) => {
    const json = text.slice(start, new JsonProgress().feed(text, start));
    return parseJson(json) !== undefined && !jsonDifference(call.text, json);
  });
  return only && others.length === 0 ? membersOf(text, only[0]) : undefined;
}

/** `start` is where a valid JSON object opens. With a key twice, there is no telling which one counts. */
function membersOf(text: string, start: number): Member[] {
  const token = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],]/g;
  const keys: { key: string; start: number; comma: number }[] = [];
  let [depth, comma, wantsKey, end] = [0, start, true, start];
  token.lastIndex = start;
  for (let match = token.exec(text); match; match = depth > 0 ? token.exec(text) : null) {
    const [found] = match;
    end = match.index;
    if ('{['.includes(found)) depth++;
    else if ('}]'.includes(found)) depth--;
    else if (depth === 1 && found === ',') [comma, wantsKey] = [match.index, true];
    else if (depth === 1 && wantsKey) {
      keys.push({ key: String(parseJson(found)), start: match.index, comma });
      wantsKey = false;
    }
  }
  if (new Set(keys.map(({ key }) => key)).size < keys.length) return [];
  return keys.map((member, index) => {
    const next = keys[index + 1];
    return { key: member.key, span: next ? [member.start, next.start] : [member.comma, end] };
  });
}

/** The element that names the key and holds just its value, where the key stands nowhere else in the text. */
function taggedMember(text: string, key: string, call: ExpectedCall): Span | undefined {
  if (spansOf(text, String.raw`(?<![\w-])${escapeRegExp(key)}(?![\w-])`).length !== 1) return undefined;
  const name = escapeRegExp(key);
  const opening = String.raw`<arg_key>${name}</arg_key>\s*<arg_value>|<[^<>/]*parameter(?:=${name}| name="${name}"[^<>]*)>`;
  const match = new RegExp(String.raw`(?:${opening})([^<]*)</[^<>]*(?:parameter|arg_value)>\n?`).exec(text);
  const value = asObject(parseJson(call.text))[key];
  const written = match?.[1]?.trim() ?? '';
  const isItsValue =
    typeof value === 'string' ? value.trim() === written : !jsonDifference(JSON.stringify(value), written);
  return match && isItsValue ? [match.index, match.index + match[0].length] : undefined;
}
