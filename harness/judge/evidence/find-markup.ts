import { type Dialect, markersOf } from '../../corpus/dialect.ts';
import { asObject, asText, parseJson } from '../../support/json.ts';
import { escapeRegExp } from '../../support/text.ts';
import { JsonProgress } from '../../wire/json-progress.ts';
import type { Asked } from '../../wire/read-request.ts';

interface Markup {
  marker: string;
  offset: number;
  /** The dialects that fit best, in words. */
  looksLike: string;
}

type MarkupKind = 'call' | 'reasoning';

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

/** A call to a declared tool that is spelled out in prose with no marker: as JSON, or as a Python list. */
export function findBareCall(
  content: string,
  { tools }: Asked,
): { name: string; offset: number } | undefined {
  if (tools.size === 0) return undefined;
  const prose = withoutCode(content);
  const pythonic = /^\s*\[([\w.-]+)\((?:\)|\w+=)/.exec(prose)?.[1];
  if (pythonic && tools.has(pythonic)) return { name: pythonic, offset: prose.indexOf('[') };

  const opener = /\{\s*"(?:name|tool_name|arguments|parameters|type|function|id|tool_call_id)"/g;
  for (let match = opener.exec(prose); match; match = opener.exec(prose)) {
    opener.lastIndex = new JsonProgress().feed(prose, match.index);
    const outer = asObject(parseJson(prose.slice(match.index, opener.lastIndex)));
    const call = { ...outer, ...asObject(outer.function) };
    const name = asText(call.name ?? call.tool_name);
    // A model that is asked about its tools may well recite their definitions.
    const isDefinition = 'description' in call || 'properties' in asObject(call.parameters);
    if (tools.has(name) && (call.arguments ?? call.parameters) && !isDefinition)
      return { name, offset: match.index };
  }
  return undefined;
}

const FENCE = /^[ \t>]*(`{3,}|~{3,})(.*)$/s;
const INLINE_CODE = /``.*?``|`[^`]*`/g;

/** Markdown with its fenced and inline code blanked out. Every other character keeps its offset. */
function withoutCode(markdown: string): string {
  if (!markdown.includes('`') && !markdown.includes('~~~')) return markdown;
  const blank = (text: string): string => ' '.repeat(text.length);
  let openFence = '';
  const lines = markdown.split('\n').map((line) => {
    const [, fence = '', info = ''] = FENCE.exec(line) ?? [];
    if (openFence) {
      if (fence.startsWith(openFence) && info.trim() === '') openFence = '';
      return blank(line);
    }
    if (!fence || info.includes('`')) return line.replace(INLINE_CODE, blank);
    openFence = fence;
    return blank(line);
  });
  return lines.join('\n');
}
