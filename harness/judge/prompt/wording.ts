import { isObject, stringsIn } from '../../support/json.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import { PromptText } from './prompt-text.ts';

const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*';
const DATE = new RegExp(
  `(?:[A-Z][a-z]+day, )?(?:\\d{4}-\\d\\d-\\d\\d|\\d\\d? ${MONTH} \\d{4}|${MONTH} \\d\\d?,? \\d{4})(?:[ T]\\d\\d:\\d\\d(?::\\d\\d)?)?`,
  'g',
);
const WORD = /\d+(?:\.\d+)?(?:e[+-]?\d+)?(?![\p{L}\p{N}])|[\p{L}\p{N}]+/gu;
/** Servers fill in or leave out these fields of a tool, and engines spell constants in their own ways. */
const FILLER = new Set(
  'type function description parameters properties required object strict defer loading true false null none'.split(
    ' ',
  ),
);

const SAYS_NOTHING =
  /^(?:strict:\w+|defer_loading:\w+|(?:description|parameters|properties|required):(?:null|""|\[\]|\{(?:type:"object")?\}))$/;

/** The words that only one of two prompts has, or has more often. */
export interface WordingDifference {
  missing: string[];
  added: string[];
}

/** Leaves out all in which sound engines differ: spacing, punctuation, the order of keys, and today's date. */
export function wordingDifference(expected: string, seen: string, request: ChatRequest): WordingDifference {
  // A server may join the parts of a message with nothing between them.
  const seams = (request.messages ?? []).flatMap(({ content }) =>
    Array.isArray(content) ? stringsIn(content.map(({ text }) => text)) : [],
  );
  const surplus = new Map<string, number>();
  for (const [text, step] of [
    [expected, 1],
    [seen, -1],
  ] as const) {
    const parted = seams.reduce(
      (all, part) => (part.trim() ? all.replaceAll(part.trim(), ' $& ') : all),
      text,
    );
    for (const word of wordsOf(parted)) surplus.set(word, (surplus.get(word) ?? 0) + step);
  }
  const withSign = (sign: number): string[] =>
    [...surplus].filter(([, count]) => Math.sign(count) === sign).map(([word]) => word);
  return { missing: withSign(1), added: withSign(-1) };
}

export function wordsOf(text: string): string[] {
  return (text.replace(DATE, ' ').match(WORD) ?? [])
    .filter((word) => !FILLER.has(word.toLowerCase()))
    .map((word) => (Number.isNaN(Number(word)) ? word : String(Number(word))));
}

/** Where two prompts part. `expected` is spelt as the seen one is, wherever both spellings are sound. */
export interface Departure {
  expected: string;
  expectedAt: number;
  seenAt: number;
}

export function firstDeparture(
  rendering: string,
  seen: string,
  ignoresSpacing: boolean,
): Departure | undefined {
  const spellings = new Map(new PromptText(seen).objects.map(({ text, value }) => [meaningOf(value), text]));
  const dates = seen.match(DATE) ?? [];
  let [expected, done] = ['', 0];
  for (const { text, value } of new PromptText(rendering).objects) {
    const start = rendering.indexOf(text, done);
    expected +=
      rendering.slice(done, start) + (seen.includes(text) ? text : (spellings.get(meaningOf(value)) ?? text));
    done = start + text.length;
  }
  expected = (expected + rendering.slice(done)).replace(DATE, (date) => dates.shift() ?? date);

  // The space after a comma or colon of JSON is free, in a list as in an object.
  const past = (text: string, at: number): number => {
    let end = at;
    while (ignoresSpacing && text[end]?.trim() === '') end++;
    return end === at && /^[,:] ["[{\d-]/.test(text.slice(at - 1, at + 2)) ? at + 1 : end;
  };
  let [expectedAt, seenAt] = [past(expected, 0), past(seen, 0)];
  while (expectedAt < expected.length && expected[expectedAt] === seen[seenAt])
    [expectedAt, seenAt] = [past(expected, expectedAt + 1), past(seen, seenAt + 1)];
  return expectedAt === expected.length && seenAt === seen.length
    ? undefined
    : { expected, expectedAt, seenAt };
}

/** JSON without the order of its keys, and without the fields that say nothing to a model. */
function meaningOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(meaningOf)}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}:${meaningOf(field)}`);
  return `{${fields.filter((field) => !SAYS_NOTHING.test(field)).sort()}}`;
}
