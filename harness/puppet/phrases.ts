import type { Case } from '../corpus/case.ts';
import { stringsIn } from '../support/json.ts';
import { escapeRegExp } from '../support/text.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import type { Persona } from './persona.ts';
import { renderPrompt } from './thinking.ts';

const SHORTEST = 3;
// In characters, so that none has more than MAX_PIECE_BYTES.
const LONGEST = 240;
const AT_MOST = new RegExp(`.{1,${LONGEST}}`, 'gsu');
// A byte-level decoder would read these characters as the bytes that they stand for.
const UNDECODABLE = '[\\u0080-\\u0143\\0]';
// Where a template writes JSON, a text is no longer the same around these.
const ESCAPED = /["\\]/;
const SENTENCE_END = /(?<=\n|\. (?=\S))/;
// For a server that writes the tools in its own way.
const JSON_JOINTS = ['":"', '","', '":{"', '":["', '"},"', '"}},"', '"],"'];
const CONTROL_TOOL = 'get_weather';
const ONE_TAG = /^[<[][^<>[\]]*[>\]]$/;

/** Those that a server has rendered in its own way. */
export type Prompts = ReadonlyMap<Case, string>;

/**
 * The stretches of the cases' prompts that the puppet reads as one token each. A server's time grows with the square
 * of a prompt's length, which would otherwise be a token for each byte. Any text that they miss is still read.
 */
export function phrasesOf(persona: Persona, cases: readonly Case[], prompts: Prompts = new Map()): string[] {
  const stretches = cases.flatMap((testCase) =>
    stretchesOf(testCase, prompts.get(testCase) ?? renderPrompt(persona.traits, askedIn(testCase), true)),
  );
  const phrases = new Set([...new Set([...JSON_JOINTS, ...stretches])].flatMap(clearOfMarkers(persona)));
  // Parsers look tags up in the vocabulary, and llama.cpp refuses a request if what wakes its grammar is one token.
  const [opening = ''] = (persona.profile.control ?? persona.dialect.control).split(CONTROL_TOOL);
  return longestFirst(phrases).filter(
    (text) => text.length >= SHORTEST && !ONE_TAG.test(text) && !opening.includes(text),
  );
}

/** What of a case's request is written into its prompt. */
export function askedIn({ request: { tools, messages } }: Case): ChatRequest {
  return { tools, messages: messages ?? [{ role: 'user', content: '?' }] };
}

/** The request's own texts, and what the template writes between them. */
function stretchesOf({ request: { tools, messages }, steps }: Case, prompt = ''): string[] {
  const texts = [
    ...textsIn(tools).flatMap((text) => text.split('\n')),
    ...textsIn([messages, steps.map(({ results }) => results)]),
  ]
    .flatMap((text) => text.split(ESCAPED))
    .flatMap(sentencesOf)
    .filter((text) => text.length >= SHORTEST);
  // Every text starts a token, so one that is lengthened at its start adds just that many tokens.
  const between = texts.length > 0 ? prompt.split(new RegExp(anyOf(texts))) : [prompt];
  // Long instructions are cut alike in every prompt, whatever comes before them.
  const joints = between.flatMap((text) => (text.length > LONGEST ? sentencesOf(text) : text));
  return [...texts, ...joints, ...wordsIn([tools, messages])];
}

/** Makes the function that cuts a text so that no part can overlap a key or a marker, which a tokenizer would then miss. */
function clearOfMarkers({ traits, dialect: { reasoning } }: Persona): (text: string) => string[] {
  const markers = [
    ...['<<', '>>', ...traits.addedTokens.map(({ text }) => text), ...traits.endTokens],
    ...[traits.bosToken, reasoning?.open, reasoning?.close].flatMap((text) => text?.trim() || []),
  ];
  const parts = (cut: (marker: string, at: number) => string): string =>
    anyOf(
      markers.flatMap((marker) =>
        Array.from({ length: marker.length - 1 }, (_, index) => cut(marker, index + 1)),
      ),
    );
  const barrier = new RegExp(`${anyOf(markers)}|${UNDECODABLE}`, 'u');
  const startsInside = new RegExp(`^(?:${parts((marker, at) => marker.slice(at))})`);
  const endsInside = new RegExp(`(?:${parts((marker, at) => marker.slice(0, at))})$`);
  const trimmed = (text: string): string => {
    const rest = text.replace(startsInside, '').replace(endsInside, '');
    return rest === text ? text : trimmed(rest);
  };
  return (text) =>
    text
      .split(barrier)
      .flatMap((part) => part.match(AT_MOST) ?? [])
      .map(trimmed)
      .filter((part) => part.isWellFormed());
}

const STRUCTURAL = ['role', 'type'];

function textsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return stringsIn(value);
  return Object.entries(value).flatMap(([key, child]) =>
    STRUCTURAL.includes(key) && typeof child === 'string' ? [] : textsIn(child),
  );
}

/** The names of fields, roles and types. */
function wordsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  return Object.entries(value).flatMap(([key, child]) =>
    STRUCTURAL.includes(key) && typeof child === 'string' ? [key, child] : [key, ...wordsIn(child)],
  );
}

function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_END).flatMap((sentence) => sentence.match(AT_MOST) ?? []);
}

function anyOf(texts: readonly string[]): string {
  return longestFirst(new Set(texts)).map(escapeRegExp).join('|');
}

// Some tokenizers look for their added tokens in the order of the vocabulary.
function longestFirst(texts: Iterable<string>): string[] {
  return [...texts].sort((first, second) => second.length - first.length);
}
