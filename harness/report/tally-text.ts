import type { Results } from '../results/format.ts';
import { STANDINGS, type Standing, tally } from './standing.ts';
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
export function tallyText(results: Results): string {
  const counts = tally(results);
  const unparsed = results.cases.filter(({ verdict, relayed }) => verdict === 'warn' && relayed).length;
  const phrases = STANDINGS.filter((standing) => counts[standing] > 0).map((standing) => {
    const aside = standing === 'warn' && unparsed > 0 ? ` (${unparsed} of them relayed)` : '';
    return PHRASES[standing](counts[standing]) + aside;
  });
  return phrases.join(', ') || 'nothing was judged';
}
