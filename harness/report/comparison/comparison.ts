import { isJudged } from '../../judge/finding.ts';
import { isAboutRefusal } from '../../judge/rule-catalogue.ts';
import type { Bug } from '../../results/format.ts';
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

/** What became of a bug from the first run to the second, in the cases that both judged. */
export interface BugChange {
  bug: Bug;
  /** The cases in which it went, or came. */
  ids: string[];
  /** It shows in other cases in both runs. */
  isPartial: boolean;
}

export interface Comparison {
  columns: Column[];
  rows: CaseRow[];
  warnings: string[];
  /** The rules of widespread faults of the wire. Each would make nearly every case differ, so it is shown once. */
  setAside: string[];
  /** Of live rates only. A replay needs no test. */
  differences: Difference[];
  /** From the first run to the second, when they are two runs of one target. */
  changes?: Changes;
  bugChanges?: Record<'fixed' | 'new', BugChange[]>;
}

/** A case's standing without its warnings and the faults that are set aside. */
export function outcomeOf({ verdict, failed, relayed }: Entry): Standing {
  if (!isJudged(verdict)) return verdict;
  if (failed) return 'fail';
  return relayed ? 'relayed' : 'pass';
}

export function isAboutPrompt(rule: string): boolean {
  return rule.startsWith('prompt/');
}

export function losesPrompt({ failed = [] }: Entry): boolean {
  return failed.some(isAboutPrompt);
}

/** Whether the entry could have broken the rule. Relayed markup has no call to get wrong. */
export function hasSay(entry: Entry, rule: string): boolean {
  if (isAboutPrompt(rule)) return Boolean(entry.promptSeen);
  return !entry.relayed || !/^(expect|tool-call|tool-choice|custom-tool|content|reasoning)\//.test(rule);
}

/**
 * Its standing by the expectation alone, which a refused request does not meet. The prompt is left out, or a
 * target that lets it be seen would look worse than one that does not.
 */
export function meaningOf({ verdict, failed, relayed }: Entry): Standing {
  if (!isJudged(verdict)) return verdict;
  if (failed?.some((rule) => (isAboutMeaning(rule) && !isAboutPrompt(rule)) || isAboutRefusal(rule)))
    return 'fail';
  return relayed ? 'relayed' : 'pass';
}

export function wasJudged(entry: Entry | undefined): entry is Entry {
  return (
    entry !== undefined &&
    (isJudged(entry.verdict) || Boolean(entry.trials?.some(({ verdict }) => isJudged(verdict))))
  );
}

/** Whether a run's target takes part in parsing, on some entries of its own. A gateway that relays does not. */
export function parses({ run }: Column, entries: readonly Entry[]): boolean {
  if (entries.some(({ dialect }) => run.target.claims.includes(dialect))) return true;
  return run.route !== 'puppet' && !entries.some(({ relayed }) => relayed);
}

/** The rows on which all these runs can be scored: each judged it, and none only relayed it. */
export function sharedRows(rows: readonly CaseRow[], places: readonly number[]): CaseRow[] {
  return rows.filter(({ cells }) =>
    places.every((place) => wasJudged(cells[place]) && meaningOf(cells[place]) !== 'relayed'),
  );
}

export function entriesOf(rows: readonly CaseRow[], place: number): Entry[] {
  return rows.flatMap(({ cells }) => cells[place] ?? []);
}

// An adapter has no wire, so it neither keeps nor breaks the rules about it.
export function hasWire({ run }: Column): boolean {
  return run.live !== undefined || run.summary.wire.judged > 0;
}

export function failingBugs({ run }: Digest): Bug[] {
  return run.bugs.filter(({ severity }) => severity === 'error');
}

/** It is widespread, and leaves the turn right. */
export function isSetAside({ widespread, severity, rules }: Bug): boolean {
  const spoils = (rule: string): boolean => isAboutMeaning(rule) || isAboutRefusal(rule);
  return widespread === true && severity === 'error' && !rules.some(spoils);
}
