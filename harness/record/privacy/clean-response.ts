import { groupBy } from '../../support/group-by.ts';
import { isObject, type JsonObject, parseJson, sameJson, stringsIn } from '../../support/json.ts';
import type { Masker } from './masker.ts';
import { DROPPED, mapMembers, withoutCredentials, withoutProse } from './strip-request.ts';

/** Fields in which servers give back the prompt, or say who sent it. */
const ECHOES = new Set([
  ...[
    'instructions',
    'messages',
    'prompt',
    'prompt_text',
    'prompt_logprobs',
    'prompt_token_ids',
    '__verbose',
  ],
  ...['metadata', 'user', 'safety_identifier', 'prompt_cache_key'],
]);
/** These spell the text again in a form that cannot be masked. */
const TOKEN_LISTS = new Set(['logprobs', 'token_ids']);
// Validation errors go on to quote the request.
const QUOTED_REQUEST = /(["']?\b(?:input|input_value|messages|body)["']?\s?[:=]\s?)[[{'"].*/s;
const SHORTEST_QUOTE = 12;
const MOST_QUOTES = 2000;

/** The body as it may be saved. Events that hold nothing private keep their bytes. */
export function cleanResponse(
  body: string,
  request: JsonObject | undefined,
  masker: Masker,
  keepPrompts: boolean,
): string {
  const hideQuotes = keepPrompts ? (text: string): string => text : quoteHider(request);

  function clean(value: unknown, inError: boolean): unknown {
    if (typeof value === 'string') return inError ? hideQuotes(value) : value;
    if (Array.isArray(value)) return value.map((item) => clean(item, inError));
    if (!isObject(value)) return value;
    return mapMembers(value, (member, key) => {
      if (key === 'arguments' || (key === 'input' && value.type === 'tool_use') || member === null)
        return member;
      if (key === 'tools') return withoutCredentials(keepPrompts ? member : withoutProse(member));
      if (keepPrompts) return clean(member, false);
      if (key === 'format') return withoutProse(member);
      if (ECHOES.has(key) || (inError && (key === 'input' || key === 'body'))) return null;
      return clean(member, inError || key === 'error' || key === 'detail' || isError(value));
    });
  }

  const isErrorPage = parseJson(body) === undefined && !/^(data:|\{)/m.test(body);
  const stripped = isErrorPage ? hideQuotes(body) : editPayloads(body, (payload) => clean(payload, false));
  const masked = maskBody(stripped, masker);
  return masked === stripped ? masked : maskBody(editPayloads(stripped, withoutTokenLists), masker);
}

function isError({ object, type }: JsonObject): boolean {
  return object === 'error' || type === 'error';
}

function editPayloads(body: string, edit: (payload: unknown) => unknown): string {
  const editText = (text: string): string => {
    const payload = parseJson(text);
    const edited = payload === undefined ? undefined : edit(payload);
    return sameJson(payload, edited) ? text : JSON.stringify(edited);
  };
  if (parseJson(body) !== undefined) return editText(body);
  return body.replace(
    /^((?:data|error): ?)?(\{[^\r\n]*)/gm,
    (_line, field: string | undefined, text: string) => (field ?? '') + editText(text),
  );
}

function withoutTokenLists(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutTokenLists);
  if (!isObject(value)) return value;
  return mapMembers(value, (member, key) => {
    if (!TOKEN_LISTS.has(key)) return withoutTokenLists(member);
    return Array.isArray(member) ? [] : null;
  });
}

function quoteHider(request: JsonObject = {}): (text: string) => string {
  const lines = stringsIn([request.messages, request.input, request.instructions, request.system])
    .flatMap((text) => text.split('\n').map((line) => line.trim()))
    .filter((line) => line.length >= SHORTEST_QUOTE && line.includes(' '));
  const quotes = [...new Set(lines)].slice(-MOST_QUOTES);
  return (text) =>
    quotes.reduce(
      (rest, quote) => rest.replaceAll(quote, DROPPED),
      text.replace(QUOTED_REQUEST, `$1${DROPPED}`),
    );
}

// The closing quote is optional, so that a broken event is read too, and in one pass.
const LITERAL = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)/;
const FRAGMENT_KEYS = new Set([
  'content',
  'reasoning_content',
  'reasoning',
  'refusal',
  'arguments',
  'input',
  'text',
  'thinking',
  'partial_json',
]);

interface Literal {
  raw: string;
  value: string;
  masked: string;
  /** The field of which it is a fragment, and that field within one choice or call. */
  field?: string;
  lane?: string;
}

/** Masks a response body, also where a stream spells something over several events. Other bytes stay as they are. */
function maskBody(body: string, masker: Masker): string {
  const lines = body.split(/(?<=\n|\r(?!\n))/).map(readLine);
  const literals = lines.flat().filter((part) => typeof part !== 'string');
  const fragments = literals.filter(({ field }) => field !== undefined);
  // By lane for calls that interleave, and by field for servers whose indexes are wrong.
  for (const grouping of ['lane', 'field'] as const) {
    for (const group of groupBy(fragments, (literal) => literal[grouping] ?? '')) {
      const masked = masker.pieces(group.map((literal) => literal.masked));
      for (const [index, literal] of group.entries()) literal.masked = masked[index] ?? '';
    }
  }
  // Envelopes repeat in every event.
  const seen = new Map<string, string>();
  const maskAlone = (text: string): string => {
    if (!seen.has(text)) seen.set(text, masker.text(text));
    return seen.get(text) ?? '';
  };
  return lines
    .flat()
    .map((part) => {
      if (typeof part === 'string') return maskAlone(part);
      return written(part, part.field === undefined ? maskAlone(part.value) : part.masked);
    })
    .join('');
}

function readLine(line: string): (string | Literal)[] {
  // Events with a dotted type keep their fragments in `delta` alone, and whole copies under the other keys.
  const eventType = /"type": ?"(\w+\.[\w.]+)"/.exec(line)?.[1];
  const item = eventType && line.match(/"(output|content|summary)_index": ?\d+/g)?.join();
  const indexes = [...new Set(line.match(/"index": ?\d+/g))].join();
  const parts = line.split(LITERAL);
  return parts.map((raw, at) => {
    if (at % 2 === 0) return raw;
    const parsed = parseJson(raw);
    const value = typeof parsed === 'string' ? parsed : raw;
    const key = parts[at - 1]?.trim() === ':' ? parts[at - 2]?.slice(1, -1) : undefined;
    const isFragment = key === 'delta' || (!eventType && FRAGMENT_KEYS.has(key ?? ''));
    const field = isFragment ? `${key} ${eventType} ${item}` : undefined;
    return { raw, value, masked: value, field, lane: `${field} ${indexes}` };
  });
}

function written({ raw, value }: Literal, masked: string): string {
  if (masked === value) return raw;
  return value === raw ? masked : JSON.stringify(masked);
}
