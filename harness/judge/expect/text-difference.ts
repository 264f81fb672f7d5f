import { squeeze } from '../../support/json.ts';

const SPACE = /\s*/y;

/**
 * Where `actual` first differs from `expected`, as an offset into each, or undefined when they agree.
 * Outer whitespace does not count, nor does the whitespace where something was taken out of `emission`.
 */
export function textDifference(
  expected: string,
  actual: string,
  emission: string,
): { expectedAt: number; actualAt: number } | undefined {
  if (expected.trim() === actual.trim()) return undefined;
  const seams = seamsOf(squeeze(expected), squeeze(emission));
  let expectedAt = 0;
  let actualAt = 0;
  for (let visible = 0; ; visible++) {
    const expectedSpace = spaceAt(expected, expectedAt);
    const actualSpace = spaceAt(actual, actualAt);
    const expectedNext = expected[expectedAt + expectedSpace.length];
    const actualNext = actual[actualAt + actualSpace.length];
    if (expectedNext === undefined && actualNext === undefined) return undefined;
    if (expectedSpace !== actualSpace && visible > 0 && !seams.has(visible)) return { expectedAt, actualAt };
    expectedAt += expectedSpace.length;
    actualAt += actualSpace.length;
    if (expectedNext !== actualNext) return { expectedAt, actualAt };
    expectedAt++;
    actualAt++;
  }
}

function spaceAt(text: string, offset: number): string {
  SPACE.lastIndex = offset;
  return SPACE.exec(text)?.[0] ?? '';
}

/** The offsets at which `kept` stops running on in `emission`. This needs no parser, which the judge may not use. */
function seamsOf(kept: string, emission: string): Set<number> {
  const seams = new Set<number>();
  let from = 0;
  for (let start = 0; start < kept.length; ) {
    const length = longestMatch(kept.slice(start), emission, from);
    if (length === 0) break;
    const at = emission.indexOf(kept.slice(start, start + length), from);
    if (start > 0) {
      seams.add(start);
      // Prose that begins like the markup lets the piece before run too far, so the seam may lie earlier.
      for (let back = 1; back < start && kept[start - back] === emission[at - back]; back++)
        seams.add(start - back);
    }
    start += length;
    from = at + length;
  }
  return seams;
}

function longestMatch(text: string, emission: string, from: number): number {
  let low = 0;
  let high = text.length;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (emission.includes(text.slice(0, middle), from)) low = middle;
    else high = middle - 1;
  }
  return low;
}
