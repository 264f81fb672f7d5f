import { excerpt } from '../../support/text.ts';
import type { Facts, Offence } from '../rule.ts';
import { requestDefect } from './request-defect.ts';

const DECLINES =
  /\b(not|n't) (yet |currently )?(support|implement)|n't support|unsupported|unimplemented|requires --/i;
// Validation errors often go on to quote the request, which names every feature in it.
const ECHO = /["']?\b(?:input|input_value|messages|body)["']?\s?[:=]\s?[[{]/;
const MAX_COMPLAINT = 300;

/**
 * Accuses a server of failing on a feature of a valid request, but only when its own message names that feature.
 * `mayDecline`: any 4xx is a fair way to turn the feature down. Otherwise it must say "unsupported" or the like.
 */
export function* blamedFeature(
  { exchange: { status = 0 }, failure, asked, known }: Facts,
  { feature, words, mayDecline }: { feature: string; words: RegExp; mayDecline: boolean },
): Iterable<Offence> {
  if (!failure || !asked || known?.end === 'error' || requestDefect(asked)) return;
  if (!words.test(failure.message.slice(0, MAX_COMPLAINT).split(ECHO)[0] ?? '')) return;
  const rejected = (status === 400 || status === 422) && !mayDecline && !DECLINES.test(failure.message);
  if (status !== 500 && !rejected) return;
  const message = `The server should accept ${feature}, but answered ${status}: ${excerpt(failure.message, 160)}.`;
  yield { message, event: failure.event };
}
