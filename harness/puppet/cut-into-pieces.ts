import type { Emission } from '../corpus/case.ts';
import { tokenize } from '../corpus/split-emission.ts';
import { MAX_PIECE_BYTES } from './script.ts';

// Every step costs the server a forward pass, so a long text gets longer pieces instead of more.
const USUAL_MOST_PIECES = 300;
// Leaves room for the word that tips a group over.
const LONGEST_GROUP = MAX_PIECE_BYTES - 100;
// A grammar wakes up soon after a marker. An unnaturally long token across that point can crash llama.cpp.
const SINGLE_WORDS_AFTER_MARKER = 16;

interface CutOptions {
  /** The markers that the model holds as one token. */
  wholeTokens: readonly string[];
  /** The case counts on its tokens, as one with a token limit does. */
  exact: boolean;
}

/** The tokens in which a puppet writes an emission. */
export function cutIntoPieces(emission: Pick<Emission, 'text' | 'chunks'>, options: CutOptions): Buffer[] {
  const { wholeTokens, exact } = options;
  const chunks = emission.chunks?.filter((chunk) => chunk !== '');
  const words = tokenize(emission.text, wholeTokens);
  if (exact) return (chunks ?? words).map((text) => Buffer.from(text));

  const markers = new Set(wholeTokens);
  const cut = chunks ? withOwnCuts(words, chunks, markers) : words;
  const texts = grouped(cut.flatMap(cutBeforeIndent), markers);
  const pieces = withSafeOpening(texts, markers).flatMap((text) =>
    markers.has(text) ? [Buffer.from(text)] : cutInsideCharacter(text),
  );
  return pieces.flatMap(withinSizeLimit);
}

/** Adds a case's own cuts to those between words, except inside a marker, where no engine would cut. */
function withOwnCuts(
  words: readonly string[],
  chunks: readonly string[],
  markers: ReadonlySet<string>,
): string[] {
  const cuts = new Set<number>();
  let end = 0;
  for (const chunk of chunks) {
    end += chunk.length;
    cuts.add(end);
  }
  const pieces: string[] = [];
  let position = 0;
  for (const word of words) {
    for (const [index, part] of (markers.has(word) ? [word] : [...word]).entries()) {
      if (index === 0 || cuts.has(position)) pieces.push(part);
      else pieces[pieces.length - 1] += part;
      position += part.length;
    }
  }
  return pieces;
}

/** Today's tokenizers end a token at the end of a line. One that runs on past a grammar's trigger aborts llama.cpp. */
function cutBeforeIndent(word: string): string[] {
  return word.split(/(?<=\n)(?=[ \t])/);
}

function grouped(words: readonly string[], markers: ReadonlySet<string>): readonly string[] {
  if (words.length <= USUAL_MOST_PIECES) return words;
  const size = Math.min(Buffer.byteLength(words.join('')) / USUAL_MOST_PIECES, LONGEST_GROUP);
  const groups: string[] = [];
  let sinceMarker = 0;
  for (const word of words) {
    sinceMarker = markers.has(word) ? 0 : sinceMarker + 1;
    const last = groups.at(-1);
    // Equal groups in a row would look like a model stuck in a loop, which the text itself may not be.
    const hasRoom = last !== undefined && (Buffer.byteLength(last) < size || last === groups.at(-2));
    if (hasRoom && sinceMarker > SINGLE_WORDS_AFTER_MARKER) groups[groups.length - 1] = last + word;
    else groups.push(word);
  }
  return groups;
}

/** A first token that also occurs in the prompt starts the clock early, and prompts are made of single bytes. */
function withSafeOpening(texts: readonly string[], markers: ReadonlySet<string>): readonly string[] {
  const [first = '', second, ...rest] = texts;
  return /^[!-~]$/.test(first) && second !== undefined && !markers.has(second)
    ? [first + second, ...rest]
    : texts;
}

/** Real vocabularies spell rare characters byte by byte, and a server must put them together again. */
function cutInsideCharacter(text: string): Buffer[] {
  const bytes = Buffer.from(text);
  const cut = bytes.findIndex((byte) => byte >= 0x80) + 1;
  return cut === 0 ? [bytes] : [bytes.subarray(0, cut), bytes.subarray(cut)];
}

function withinSizeLimit(piece: Buffer): Buffer[] {
  return Array.from({ length: Math.ceil(piece.length / MAX_PIECE_BYTES) }, (_, index) =>
    piece.subarray(index * MAX_PIECE_BYTES, (index + 1) * MAX_PIECE_BYTES),
  );
}
