import type { Results } from '../results/format.ts';
import { entryText } from './wording.ts';

/** Why the baseline has to change: a sentence for each stale entry and each case that is no longer judged. */
export function baselineNews({ baseline }: Results): Record<'stale' | 'lost', string[]> {
  return {
    stale: (baseline?.stale ?? []).map((entry) => `${entryText(entry)} no longer fails. Remove the entry.`),
    lost: (baseline?.noLongerJudged ?? []).map((id) => `${id} was judged before and is now skipped.`),
  };
}
