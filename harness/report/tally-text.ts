import { STANDINGS, type Standing } from './standing.ts';
import { counted } from './wording.ts';

const PHRASES: Record<Standing, (count: number) => string> = {
  fail: (count) => `${count} failed`,
  error: (count) => counted(count, 'error'),
  known: (count) => counted(count, 'known failure'),
  warn: (count) => `${count} with warnings`,
  skip: (count) => `${count} skipped`,
  relayed: (count) => `${count} relayed unparsed`,
  pass: (count) => `${count} passed`,
};

/** Such as `2 failed, 1 skipped, 57 passed`. Each case is counted once. */
export function tallyText(counts: Record<Standing, number>): string {
  return STANDINGS.filter((standing) => counts[standing] > 0)
    .map((standing) => PHRASES[standing](counts[standing]))
    .join(', ');
}
