import { groupBy } from '../../support/group-by.ts';
import { parseJson } from '../../support/json.ts';
import type { Masker } from './masker.ts';

// The closing quote is optional, so that a broken event is read too, and in one pass.
const LITERAL = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)/;
const CHAT_DELTAS = new Set([
  'content',
  'reasoning_content',
  'reasoning',
  'refusal',
  'arguments',
  'input',
  'text',
  'thinking',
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
export function maskBody(body: string, masker: Masker): string {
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
  const responsesType = /"type": ?"(response\.[\w.]+)"/.exec(line)?.[1];
  const item = responsesType && line.match(/"(output|content|summary)_index": ?\d+/g)?.join();
  const indexes = [...new Set(line.match(/"index": ?\d+/g))].join();
  const parts = line.split(LITERAL);
  return parts.map((raw, at) => {
    if (at % 2 === 0) return raw;
    const parsed = parseJson(raw);
    const value = typeof parsed === 'string' ? parsed : raw;
    const key = parts[at - 1]?.trim() === ':' ? parts[at - 2]?.slice(1, -1) : undefined;
    const isFragment = key === 'delta' || (!responsesType && CHAT_DELTAS.has(key ?? ''));
    const field = isFragment ? `${key} ${responsesType} ${item}` : undefined;
    return { raw, value, masked: value, field, lane: `${field} ${indexes}` };
  });
}

function written({ raw, value }: Literal, masked: string): string {
  if (masked === value) return raw;
  return value === raw ? masked : JSON.stringify(masked);
}
