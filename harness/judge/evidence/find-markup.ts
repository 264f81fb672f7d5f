import { type Dialect, markersOf } from '../../corpus/dialect.ts';
import { escapeRegExp } from '../../support/text.ts';
import { withoutCode } from './without-code.ts';

export interface Markup {
  marker: string;
  offset: number;
  /** The dialects that fit best, in words. */
  looksLike: string;
}

export type MarkupKind = 'call' | 'reasoning';

/** The first marker of one kind in text that is meant for a reader. Code and ordinary prose are left alone. */
export function findMarkup(
  content: string,
  kind: MarkupKind,
  dialects: readonly Dialect[],
): Markup | undefined {
  if (content === '') return undefined;
  const present = [...new Set(dialects.flatMap(markersOf))].filter(
    (marker) => marker && content.includes(marker),
  );
  if (present.length === 0) return undefined;

  const prose = withoutCode(content);
  // The longest comes first, so that a token inside a longer marker is not counted again.
  const patterns = present
    .sort((a, b) => b.length - a.length)
    .flatMap((marker) => patternFor(marker, prose, present));
  if (patterns.length === 0) return undefined;
  const offsets = new Map<string, number>();
  for (const match of prose.matchAll(new RegExp(patterns.join('|'), 'g'))) {
    if (!offsets.has(match[0])) offsets.set(match[0], match.index);
  }
  const [marker, offset] = [...offsets].find(([found]) => kindOf(found, dialects) === kind) ?? [];
  if (marker === undefined || offset === undefined) return undefined;
  return { marker, offset, looksLike: bestFits(marker, present, dialects) };
}

function patternFor(marker: string, prose: string, present: string[]): string[] {
  const literal = escapeRegExp(marker);
  // A plain word is markup only where a call follows it.
  if (/^[\w :]+$/.test(marker)) return [`\\b${literal}(?=\\s{0,8}[[{])`];
  // `</s>` after `<s>` is ordinary HTML, though some model ends its turns with it.
  const opener = /^<\/\w+>$/.test(marker) ? marker.replace('/', '') : undefined;
  return opener && prose.includes(opener) && !present.includes(opener) ? [] : [literal];
}

function kindOf(marker: string, dialects: readonly Dialect[]): MarkupKind {
  if (dialects.some(({ call_markers }) => call_markers.includes(marker))) return 'call';
  const reasons = dialects.some(({ reasoning }) => reasoning?.open === marker || reasoning?.close === marker);
  return reasons ? 'reasoning' : 'call';
}

/** Prefers the dialects that explain the most markers, then those with the fewest call markers unseen. */
function bestFits(marker: string, present: string[], dialects: readonly Dialect[]): string {
  const fits = dialects
    .filter((dialect) => markersOf(dialect).includes(marker))
    .map((dialect) => {
      const seen = markersOf(dialect).filter((own) => present.includes(own)).length;
      const unseen = dialect.call_markers.filter((own) => !present.includes(own)).length;
      return { name: dialect.name, score: seen - unseen / (dialect.call_markers.length + 1) };
    });
  const best = Math.max(...fits.map(({ score }) => score));
  const names = fits.filter(({ score }) => score === best).map(({ name }) => name);
  return names.length > 3 ? `${names.slice(0, 3).join(', ')} or a similar dialect` : names.join(' or ');
}
