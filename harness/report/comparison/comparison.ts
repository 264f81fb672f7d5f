import { isJudged } from '../../judge/finding.ts';
import { isAboutMeaning } from '../../results/summary.ts';
import type { Standing } from '../standing.ts';
import type { Digest, Entry } from './digest.ts';

export interface Source extends Digest {
  path: string;
}

export interface Column extends Source {
  /** No two are the same. */
  label: string;
}

/** One case, as each run has it. */
export interface CaseRow {
  id: string;
  /** Its dialect, or a live scenario's folder. */
  group: string;
  isLive: boolean;
  cells: (Entry | undefined)[];
}

/** Two runs that really differ in a rate. */
export interface Difference {
  /** `run` for the overall rates, or `case`, `group` or `rule`, a space and the name. */
  key: string;
  about: 'server' | 'model';
  /** Indexes of columns. */
  better: number;
  worse: number;
  p: number;
}

interface Change {
  /** Absent for a change in the run as a whole. */
  id?: string;
  text: string;
}

export interface Changes {
  regressions: Change[];
  fixes: Change[];
  noLongerJudged: Change[];
  /** Cases that fail now and were not judged before. */
  newlyFailing: Change[];
  /** Live scenarios that changed by no more than chance explains. */
  uncertain: Change[];
}

export interface Comparison {
  columns: Column[];
  rows: CaseRow[];
  warnings: string[];
  /** Of live rates only. A replay needs no test. */
  differences: Difference[];
  /** From the first run to the second, when they are two runs of one target. */
  changes?: Changes;
}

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
