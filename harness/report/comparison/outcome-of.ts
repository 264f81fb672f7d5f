import { isJudged } from '../../judge/verdict.ts';
import { isAboutMeaning } from '../../results/summary.ts';
import type { Standing } from '../standing.ts';
import type { Entry } from './digest.ts';

/** A case's standing with warnings set aside, since one fault of the wire would make every case differ. */
export function outcomeOf({ verdict, failed, relayed }: Entry): Standing {
  if (!isJudged(verdict)) return verdict;
  if (verdict === 'fail' || failed) return 'fail';
  return relayed ? 'relayed' : 'pass';
}

/** Its standing by the expectation alone. */
export function meaningOf({ verdict, failed, relayed }: Entry): Standing {
  if (!isJudged(verdict)) return verdict;
  if (failed?.some(isAboutMeaning)) return 'fail';
  return relayed ? 'relayed' : 'pass';
}

export function wasJudged(entry: Entry | undefined): entry is Entry {
  return (
    entry !== undefined &&
    (isJudged(entry.verdict) || Boolean(entry.trials?.some(({ verdict }) => isJudged(verdict))))
  );
}
