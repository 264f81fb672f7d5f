/** Whether a boundary between two pieces falls inside one of `tokens`. */
export function cutsToken(pieces: readonly string[], tokens: readonly string[]): boolean {
  const text = pieces.join('');
  const cuts = new Set<number>();
  let offset = 0;
  for (const piece of pieces) {
    offset += piece.length;
    cuts.add(offset);
  }
  for (const token of tokens) {
    for (let at = text.indexOf(token); at >= 0; at = text.indexOf(token, at + token.length)) {
      for (let inside = 1; inside < token.length; inside++) if (cuts.has(at + inside)) return true;
    }
  }
  return false;
}
