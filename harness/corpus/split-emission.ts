import { createHash } from 'node:crypto';
import { escapeRegExp } from '../support/text.ts';
import type { Emission } from './case.ts';

/** `as-written` keeps the case's own chunks or snapshots. */
export type Split = 'whole' | 'tokens' | 'token-groups' | 'random' | 'as-written';

const TOKENS_PER_GROUP = 5;
const LONGEST_RANDOM_PIECE = 7;
// Long texts get longer pieces, so that one case does not become a million events.
const MOST_PIECES = 2000;
const TOKEN = / ?\p{L}{1,6}|\p{N}{1,3}|\s{1,4}|[^\s\p{L}\p{N}]{1,2}/gu;

export function splitsOf(emission: Emission): Split[] {
  if (emission.snapshots) return ['as-written'];
  const splits: Split[] = ['whole', 'tokens', 'token-groups', 'random'];
  return emission.chunks ? ['as-written', ...splits] : splits;
}

// Each variant of a case asks for the same tokens, several times over, between those of the cases beside it.
const latest = new Map<string, { wholeTokens: readonly string[]; tokens: readonly string[] }>();
const MOST_REMEMBERED = 16;

/** Cuts text roughly as a BPE tokenizer would, keeping each of `wholeTokens` in one piece. */
export function tokenize(text: string, wholeTokens: readonly string[]): readonly string[] {
  if (text === '') return [];
  let known = latest.get(text);
  if (known?.wholeTokens !== wholeTokens) {
    if (latest.size >= MOST_REMEMBERED) latest.clear();
    known = { wholeTokens, tokens: cutIntoTokens(text, wholeTokens) };
    latest.set(text, known);
  }
  return known.tokens;
}

function cutIntoTokens(text: string, wholeTokens: readonly string[]): string[] {
  if (wholeTokens.length === 0) return text.match(TOKEN) ?? [];
  const alternatives = wholeTokens
    .toSorted((first, second) => second.length - first.length)
    .map(escapeRegExp);
  return text
    .split(new RegExp(`(${alternatives.join('|')})`))
    .flatMap((part, index) => (index % 2 === 1 ? [part] : (part.match(TOKEN) ?? [])));
}

export interface SplitOptions {
  split: Split;
  seed: number;
  wholeTokens: readonly string[];
}

/** The deltas in which the emission's text is delivered. None ends inside a character. */
export function splitEmission(emission: Pick<Emission, 'text' | 'chunks'>, options: SplitOptions): string[] {
  const { text, chunks } = emission;
  if (options.split === 'as-written' && chunks) return chunks;
  if (text === '') return [];
  if (options.split === 'whole' || options.split === 'as-written') return [text];

  const units = options.split === 'random' ? [...text] : tokenize(text, options.wholeTokens);
  const scale = Math.ceil(units.length / MOST_PIECES);
  if (options.split === 'tokens') return group(units, () => scale);
  if (options.split === 'token-groups') return group(units, () => scale * TOKENS_PER_GROUP);

  // An extendable hash is a seeded stream of bytes, and the text in it gives each case its own cuts.
  const dice = createHash('shake256', { outputLength: Math.min(units.length, MOST_PIECES) })
    .update(`${options.seed}:${text}`)
    .digest();
  return group(units, (piece) => scale * (1 + (dice.readUInt8(piece) % LONGEST_RANDOM_PIECE)));
}

function group(units: readonly string[], sizeOf: (piece: number) => number): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < units.length; ) {
    const end = Math.min(start + sizeOf(pieces.length), units.length);
    let piece = '';
    while (start < end) piece += units[start++];
    pieces.push(piece);
  }
  return pieces;
}
