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
