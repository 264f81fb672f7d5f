/** The exact tokens that a puppet writes once it has read `key`. */
export interface Script {
  key: string;
  /** Where a conversation holds several keys, each must have a higher turn than the one before. */
  turn: number;
  /** One token each. A piece may end inside a character. */
  pieces: Buffer[];
  endToken: string;
}

/** A token that the tokenizer finds in text as a whole. */
export interface AddedToken {
  text: string;
  /** GGUF's CONTROL type: llama.cpp prints it only for a parser that asks. */
  control: boolean;
  /** Hugging Face's flag. It can differ from `control`, since converters overrule it. */
  special: boolean;
}

/** What a server can see of a model besides its weights. */
export interface ModelTraits {
  chatTemplate: string;
  addedTokens: AddedToken[];
  /** Put in front of every prompt. */
  bosToken?: string;
  /** The usual one first. */
  endTokens: [string, ...string[]];
  /** More fields for a Hugging Face folder's `tokenizer_config.json`. */
  tokenizerConfig?: Record<string, unknown>;
}

/** What a puppet writes when it has no key, or was pushed off its script. */
export const DERAILED = '~DERAILED~';

/** Longer pieces can overflow the stack of llama.cpp's grammar, even while another script runs. */
export const MAX_PIECE_BYTES = 1000;

/** Beyond this, the clock cannot tell two steps apart. The end token comes on top. */
export const MAX_PIECES = 2140;

/** Why no puppet can write these pieces, if that is so. */
export function whyUnwritable(pieces: readonly Buffer[]): string | undefined {
  if (pieces.length > MAX_PIECES) return `it has more than ${MAX_PIECES} tokens`;
  if (pieces.some((piece) => piece.length === 0)) return 'one of its tokens is empty';
  if (pieces.some((piece) => piece.length > MAX_PIECE_BYTES)) {
    return `one of its tokens is longer than ${MAX_PIECE_BYTES} bytes`;
  }
  return Buffer.concat(pieces).includes(DERAILED) ? `it contains ${DERAILED}` : undefined;
}
