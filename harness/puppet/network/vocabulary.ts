import { type AddedToken, DERAILED, type ModelTraits, type Script } from '../script.ts';

/**
 * A `piece` is ordinary text; the tokenizer can only produce those of one byte. A `twin` prints a
 * whitespace byte under an id that no prompt contains.
 */
export type Token = { kind: 'piece' | 'twin'; bytes: Buffer } | ({ kind: 'added' } & AddedToken);

interface EncodedScript {
  key: number;
  turn: number;
  /** The end token included. */
  tokens: number[];
}

export interface Vocabulary {
  tokens: Token[];
  scripts: EncodedScript[];
  derailed: number;
  /** This token and all after it are phrases, which the model reads and never writes. */
  firstPhrase: number;
  bos?: number;
  ends: [number, ...number[]];
}

/** A BPE tokenizer must have a merge. This one joins two NUL bytes. */
export const ONLY_MERGE = 'Ā Ā';

export function buildVocabulary(
  traits: ModelTraits,
  scripts: readonly Script[],
  phrases: readonly string[],
): Vocabulary {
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
  const firstPhrase = tokens.length;
  // One that spells a piece stays that piece, so no script's opening gets into a prompt.
  for (const text of phrases) added({ text, control: false, special: false });
  return { tokens, scripts: encoded, derailed, firstPhrase, bos, ends };
}

const CHARACTERS: string[] = [];
for (let byte = 0, standIns = 0; byte < 256; byte++) {
  const isVisible = (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
  CHARACTERS.push(String.fromCharCode(isVisible ? byte : 256 + standIns++));
}

/** How a byte-level BPE vocabulary spells bytes: each as one visible character. */
export function byteLevelText(bytes: Buffer): string {
  return Array.from(bytes, (byte) => CHARACTERS[byte]).join('');
}

const BYTES = new Map(CHARACTERS.map((character, byte) => [character, byte]));

/** The bytes that a vocabulary entry spells. One with a character outside the alphabet stands for itself. */
export function byteLevelBytes(text: string): Buffer {
  const bytes = Array.from(text, (character) => BYTES.get(character));
  return bytes.every((byte) => byte !== undefined) ? Buffer.from(bytes) : Buffer.from(text);
}
