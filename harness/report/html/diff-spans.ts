import { diffChars } from 'diff';
import { commonStart } from '../../support/text.ts';
import { abridged, characterStart, type Span, visibleSpans } from './spans.ts';

export interface Sides {
  expected: Span[];
  actual: Span[];
}

type Hunk = { same: string } | { removed: string; added: string };

// Counted limits, not a timeout: the same results always give the same page.
const MOST_EDITS = 150;
const MOST_COMPARED = 10_000;
const SHORTEST_MATCH = 4;
const MOST_SAME = 500;
const MOST_CHANGED = 1500;

/** Both texts, with the characters that only one of them has marked. */
export function diffSpans(expected: string, actual: string): Sides {
  const hunks = withoutChanceMatches(hunksOf(expected, actual));
  const side = (style: 'removed' | 'added'): Span[] =>
    hunks.flatMap((hunk) => ('same' in hunk ? sameSpans(hunk.same) : changedSpans(hunk[style], style)));
  return { expected: side('removed'), actual: side('added') };
}

export function sameSpans(text: string): Span[] {
  return abridged(text, MOST_SAME, (start, end) => [{ text: text.slice(start, end) }]);
}

function changedSpans(text: string, style: string): Span[] {
  return abridged(text, MOST_CHANGED, (start, end) =>
    visibleSpans(text.slice(start, end), style, text.trim() === ''),
  );
}

function hunksOf(expected: string, actual: string): Hunk[] {
  const shorter = Math.min(expected.length, actual.length);
  const shared = commonStart(expected, actual);
  const head = Math.min(characterStart(expected, shared), characterStart(actual, shared));
  let tail = 0;
  while (tail < shorter - head && expected.at(-1 - tail) === actual.at(-1 - tail)) tail++;
  if (tail > 0 && /[\udc00-\udfff]/.test(expected.charAt(expected.length - tail))) tail--;

  const removed = expected.slice(head, expected.length - tail);
  const added = actual.slice(head, actual.length - tail);
  const changes =
    removed.length + added.length <= MOST_COMPARED
      ? diffChars(removed, added, { maxEditLength: MOST_EDITS })
      : undefined;
  const middle = changes?.map((change): Hunk => {
    if (change.removed) return { removed: change.value, added: '' };
    return change.added ? { removed: '', added: change.value } : { same: change.value };
  });
  return [
    { same: expected.slice(0, head) },
    ...(middle ?? [{ removed, added }]),
    { same: expected.slice(expected.length - tail) },
  ];
}

// Unrelated texts share a letter here and there, and marking around those reads as noise.
function withoutChanceMatches(hunks: Hunk[]): Hunk[] {
  const merged: Hunk[] = [];
  for (const [index, hunk] of hunks.entries()) {
    const isInner = index > 0 && index < hunks.length - 1;
    const isChance = 'same' in hunk && isInner && hunk.same.length < SHORTEST_MATCH;
    const next = isChance ? { removed: hunk.same, added: hunk.same } : hunk;
    const last = merged.at(-1);
    if (last && !('same' in last) && !('same' in next)) {
      merged[merged.length - 1] = { removed: last.removed + next.removed, added: last.added + next.added };
    } else {
      merged.push(next);
    }
  }
  return merged;
}
