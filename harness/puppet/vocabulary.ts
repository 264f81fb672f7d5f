import { type AddedToken, DERAILED, type ModelTraits, type Script } from './script.ts';

/**
 * A `piece` is ordinary text; the tokenizer can only produce those of one byte. A `twin` prints a
 * whitespace byte under an id that no prompt contains.
 */
export type Token = { kind: 'piece' | 'twin'; bytes: Buffer } | ({ kind: 'added' } & AddedToken);

export interface EncodedScript {
  key: number;
  turn: number;
  /** The end token included. */
  tokens: number[];
}

export interface Vocabulary {
  tokens: Token[];
  scripts: EncodedScript[];
  derailed: number;
  bos?: number;
  ends: [number, ...number[]];
}

/** A BPE tokenizer must have a merge. This one joins two NUL bytes. */
export const ONLY_MERGE = 'Ā Ā';

export function buildVocabulary(traits: ModelTraits, scripts: readonly Script[]): Vocabulary {
  const tokens: Token[] = [];
  const ids = new Map<string, number>();
  const intern = (name: string, token: Token): number => {
    const id = ids.get(name) ?? tokens.push(token) - 1;
    ids.set(name, id);
    return id;
  };
  // Tokens are named by their bytes, so a piece that spells a marker is that marker.
  const piece = (bytes: Buffer): number => intern(bytes.toString('hex'), { kind: 'piece', bytes });
  const added = (token: AddedToken): number =>
    intern(Buffer.from(token.text).toString('hex'), { kind: 'added', ...token });
  const control = (text: string): number => added({ text, control: true, special: true });
  const opening = (bytes: Buffer): number =>
    bytes.length === 1 && bytes.readUInt8() <= 0x20
      ? intern(`twin ${bytes.toString('hex')}`, { kind: 'twin', bytes })
      : piece(bytes);

  for (let byte = 0; byte < 256; byte++) piece(Buffer.of(byte));
  piece(Buffer.of(0, 0));
  traits.addedTokens.forEach(added);
  const bos = traits.bosToken === undefined ? undefined : control(traits.bosToken);
  const ends = traits.endTokens.map(control) as Vocabulary['ends'];
  const derailed = piece(Buffer.from(DERAILED));
  const encoded = scripts.map(({ key, turn, pieces, endToken }) => ({
    key: added({ text: key, control: false, special: false }),
    turn,
    tokens: [...pieces.map((bytes, step) => (step === 0 ? opening(bytes) : piece(bytes))), control(endToken)],
  }));
  return { tokens, scripts: encoded, derailed, bos, ends };
}
