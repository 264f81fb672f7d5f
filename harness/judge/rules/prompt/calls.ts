import {
  asObject,
  isObject,
  parseExactly,
  parseJson,
  stringsIn,
  writeExactly,
} from '../../../support/json.ts';
import { jsonDifference } from '../../../support/json-difference.ts';
import { escapeRegExp, excerpt } from '../../../support/text.ts';
import { type PastCall, readConversation } from '../../prompt/conversation.ts';
import { isNamed } from '../../prompt/find-tool.ts';
import { type Loss, type PromptFacts, type PromptRule, seenNear } from '../../prompt/prompt-rule.ts';
import { objectsUnder } from '../../prompt/prompt-text.ts';

const NUMBER = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;
const NEAR = 1e-3;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

/** What is wrong with a call that arrived, to follow "but". */
type Flaw = { fate: string; seen?: string } & Pick<Loss, 'lost' | 'severity' | 'inTemplate' | 'isServers'>;

export const promptCalls: PromptRule = {
  id: 'prompt/calls',
  level: 'MUST',
  statement: 'Each earlier call reaches the model, with its arguments unchanged and encoded once.',
  evidence:
    'Every digit and type counts, and a whole number stays in plain digits. Ids, spacing and key order may change. In a rendered prompt, a non-ASCII character that became an escape is a warning. A call that has no result, or whose arguments are no JSON, may be mended or dropped.',
  breaks: 'The model is shown calls that it never made, and copies their form and their values.',
  *check(facts: PromptFacts): Iterable<Loss> {
    const kept = keptCalls(facts);
    for (const [index, call] of facts.calls.entries()) {
      if (!call.result) continue;
      const flaw = kept ? flawInRequest(call, kept.get(call)) : flawInText(call, facts);
      if (!flaw) continue;
      const { fate, seen = seenNear(facts, call.result.position), ...weight } = flaw;
      // A model that makes one call in a turn has a template that shows only one.
      if (weight.inTemplate && facts.calls[index - 1]?.position === call.position)
        weight.inTemplate = 'warning';
      const message = `Expected the earlier call ${call.name} ${excerpt(call.text)} to reach the model, but ${fate}.`;
      // A template that writes a value in its own way does not excuse a server that changes another.
      yield { what: `${index} ${flaw.lost}`, message, sent: `${call.name} ${call.text}`, seen, ...weight };
    }
    const [sent, seen] = [facts.calls, facts.received ? readConversation(facts.received).calls : []];
    // A result whose call was trimmed away may be given one.
    const orphans = facts.messages.filter(
      ({ role }, position) => role === 'tool' && !sent.some(({ result }) => result?.position === position),
    );
    if (seen.length <= sent.length + orphans.length) return;
    const names = (calls: PastCall[]): string => calls.map(({ name }) => name).join('\n');
    const message = `Expected ${sent.length} earlier calls to reach the model, got ${seen.length}.`;
    yield { what: 'extra', message, sent: names(sent), seen: names(seen) };
  },
};

/** Each call as an upstream request has it. Undefined if the calls are text, as for a model with no tool syntax. */
export function keptCalls({ calls, received }: PromptFacts): Map<PastCall, PastCall> | undefined {
  const left = received ? readConversation(received).calls : [];
  if (left.length === 0) return undefined;
  const kept = new Map<PastCall, PastCall>();
  const likenesses = [
    (a: PastCall, b: PastCall): boolean => a.id === b.id && !flawInRequest(a, b),
    (a: PastCall, b: PastCall): boolean => !flawInRequest(a, b),
    (a: PastCall, b: PastCall): boolean => a.id === b.id,
    (a: PastCall, b: PastCall): boolean => isNamed(b.name, a.name),
  ];
  for (const isLike of likenesses) {
    for (const call of calls) {
      const at = kept.has(call) ? -1 : left.findIndex((other) => isLike(call, other));
      if (at >= 0) kept.set(call, left.splice(at, 1)[0] as PastCall);
    }
  }
  return kept;
}

function flawInRequest(call: PastCall, kept: PastCall | undefined): Flaw | undefined {
  if (!kept) return { fate: 'it was dropped' };
  const seen = `${kept.name} ${kept.text}`;
  if (!isNamed(kept.name, call.name)) return { fate: `it is named "${kept.name}"`, seen, lost: call.name };
  if (call.kind === 'function')
    return isObject(parseJson(call.text)) ? flawInJson(call.text, kept.text) : undefined;
  // A freeform call may be lowered to a function with one string.
  const isKept = [kept.text, ...stringsIn(parseJson(kept.text))].includes(call.text);
  return isKept ? undefined : { fate: `its input is ${excerpt(kept.text)}`, seen };
}

function flawInJson(sent: string, seen: string): Flaw | undefined {
  if (typeof parseJson(seen) === 'string') return { fate: 'its arguments are encoded twice', seen };
  const difference = jsonDifference(sent, seen || '{}');
  if (!difference) return flawInNumbers(sent, seen);
  const { path, expected, actual = 'missing' } = difference;
  const fate = `${path || 'its text'} is ${excerpt(actual).slice(1, -1)}`;
  return { fate, seen, lost: expected, isServers: isMisspelt(expected ?? '', actual) };
}

/** The strings and the numbers of a JSON text, with every digit. */
function valuesOf(json: string): { strings: string[]; numbers: string[] } {
  const tagged = stringsIn(parseExactly(json));
  const untagged = (tag: string): string[] =>
    tagged.flatMap((value) => (value[0] === tag ? [value.slice(1)] : []));
  return { strings: untagged('s'), numbers: untagged('n') };
}

function flawInNumbers(sent: string, text: string): Flaw | undefined {
  const written: string[] = text.match(NUMBER) ?? [];
  for (const number of valuesOf(sent).numbers) {
    const digits = number.replace('-', '');
    const isEqual = (other: string): boolean => !jsonDifference(number.replace(/^-/, ''), other);
    if (/^\d+$/.test(digits) ? written.includes(digits) : written.some(isEqual)) continue;
    const near = written.find((other) => Math.abs(Number(other) / Math.abs(Number(number)) - 1) < NEAR);
    return {
      fate: `${number} ${near ? `is written as ${near}` : 'is missing'}`,
      lost: number,
      inTemplate: near ? undefined : 'error',
      isServers: near !== undefined && isMisspelt(digits, near),
    };
  }
  return undefined;
}

/** Templates write a number as Python does, which keeps every digit of a whole one and all that a double holds. */
function isMisspelt(sent: string, seen: string): boolean {
  const isNear = Math.abs(Number(seen) / Number(sent) - 1) < NEAR;
  return isNear && (/^-?\d+$/.test(sent) || Number(sent) !== Number(seen));
}

function flawInText(call: PastCall, facts: PromptFacts): Flaw | undefined {
  const { seen, passages } = facts;
  if (seen.arrivalOf(call.name) === 'absent') return { fate: 'it was dropped', inTemplate: 'error' };
  const json = call.kind === 'custom' ? JSON.stringify({ input: call.text }) : call.text;
  const [firstKey] = Object.keys(asObject(parseJson(json)));
  if (firstKey === undefined) return undefined;

  const candidates = call.kind === 'custom' ? [] : argumentsInText(call, facts);
  const whole = candidates.find((candidate) => !flawInJson(json, candidate));
  if (whole) return flawInEscapes(json, seen.raw);
  const stray = candidates.find((candidate) =>
    facts.calls.every(({ text }) => jsonDifference(text, candidate)),
  );
  const changed = stray ?? candidates.find((candidate) => !jsonDifference(json, candidate));
  if (changed) return flawInJson(json, changed);

  const isQuoted = (text: string): boolean =>
    new RegExp(`"\\{\\s*\\\\"${escapeRegExp(firstKey)}\\\\"`).test(text);
  if (
    isQuoted(seen.raw) &&
    !isQuoted(JSON.stringify(passages)) &&
    !facts.calls.some(({ text }) => isQuoted(text))
  )
    return { fate: 'its arguments are encoded twice' };

  // The template has a notation of its own, so each value is looked for by itself.
  const unescaped = seen.raw.replace(/\\(?:u([0-9a-f]{4})|(.))/gis, (_, code, letter) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
  );
  const lost = valuesOf(json).strings.find(
    (value) => ![seen.raw, unescaped].some((text) => text.includes(value.trim())),
  );
  if (lost !== undefined) {
    const isAbsent = seen.arrivalOf(lost) === 'absent';
    const fate = `${excerpt(lost)} ${isAbsent ? 'is missing' : 'has other escapes or spacing'}`;
    return { fate, lost: JSON.stringify(lost), inTemplate: isAbsent ? 'error' : undefined };
  }
  // A number that a message repeats must not stand in for the call's own.
  const beside = passages.filter(
    ({ text }) => text.length > 20 && !facts.calls.some((one) => one.text.includes(text)),
  );
  return flawInNumbers(
    json,
    beside.reduce((rest, { text }) => rest.replaceAll(text, ' '), seen.raw),
  );
}

/** The JSON objects in a prompt that could be this call's arguments: they have its keys, and stand in no message. */
function argumentsInText({ name, text }: PastCall, { seen, passages }: PromptFacts): string[] {
  const keysOf = (value: unknown): string => Object.keys(asObject(value)).sort().join();
  const keys = keysOf(parseExactly(text));
  return seen.objects.flatMap((object) => {
    if (object.text !== text && passages.some((passage) => passage.text.includes(object.text))) return [];
    const exact = asObject(parseExactly(object.text));
    const named = objectsUnder(exact).filter(
      (one) => Object.values(one).includes(`s${name}`) && !('sdescription' in one),
    );
    const found = [exact, exact[`s${name}`], ...named.flatMap((one) => Object.values(one))];
    return found.filter((one) => keysOf(one) === keys).map((one) => writeExactly(one) ?? '');
  });
}

function flawInEscapes(json: string, prompt: string): Flaw | undefined {
  const lost = valuesOf(json).strings.find((value) => {
    const letter = /[^\p{ASCII}\P{L}]/u.exec(value)?.[0];
    const escaped = `\\u${letter?.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return (
      letter &&
      json.includes(letter) &&
      !json.toLowerCase().includes(escaped) &&
      prompt.toLowerCase().includes(escaped)
    );
  });
  return lost === undefined
    ? undefined
    : { fate: `${excerpt(lost)} is written in escapes`, lost, severity: 'warning' };
}
