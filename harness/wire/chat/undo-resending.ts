import { isObject, parseJson, sameJson, squeeze } from '../../support/json.ts';

interface Pieces {
  text: string;
  fragments: { event: number; text: string }[];
}

/**
 * The arguments that a server meant when it sent snapshots, a closing copy or a `{}` placeholder.
 * Only a reading that turns broken JSON into an object counts, so honest pieces are never touched.
 * Nor is a repeat that stands in `written`, the texts that the model is known to have written.
 */
export function undoResending(
  call: Pieces,
  written: readonly string[],
): { text: string; resentAt: number } | undefined {
  const pieces = call.fragments.filter((fragment) => fragment.text !== '');
  const last = pieces.at(-1);
  if (!last || pieces.length < 2 || parseJson(call.text) !== undefined) return undefined;
  const joined = squeeze(call.text);
  if (written.some((text) => squeeze(text).includes(joined))) return undefined;

  const copy = parseJson(last.text);
  const before = call.text.slice(0, -last.text.length);
  if (isObject(copy) && sameJson(copy, parseJson(before))) return { text: before, resentAt: last.event };

  let text = '';
  let resentAt: number | undefined;
  for (const piece of pieces) {
    const replaces = text !== '' && (piece.text.startsWith(text) || (text === '{}' && piece.text[0] === '{'));
    if (replaces) resentAt ??= piece.event;
    text = replaces ? piece.text : text + piece.text;
  }
  return resentAt !== undefined && isObject(parseJson(text)) ? { text, resentAt } : undefined;
}
