const MAX_DELTA = 16_384;

export function endsInHighSurrogate(text: string): boolean {
  return (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800;
}

/** Cuts text between characters, into pieces that fit any client's event buffer. */
export function deltasOf(text: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    let piece = text.slice(start, start + MAX_DELTA);
    if (piece.length === MAX_DELTA && endsInHighSurrogate(piece)) piece = piece.slice(0, -1);
    start += piece.length;
    pieces.push(piece);
  }
  return pieces;
}
