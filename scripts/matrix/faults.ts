import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { failingBugs, isSetAside, wasJudged } from '../../dist/report/comparison/comparison.js';
import type { Digest, Entry } from '../../dist/report/comparison/digest.js';
import type { Bug } from '../../dist/results/format.js';
import { globMatcher } from '../../dist/support/glob.js';
import { packagePath } from '../../dist/support/package.js';
import type { MatrixRun } from './targets.ts';

export type Stored = Digest & { of: MatrixRun };

interface Reading {
  fault: string;
  cases: string[];
  rule?: string;
}

/** reports/notes.yaml, which explains its fields. */
export interface Notes {
  policy: { demand: string; cases: string[]; targets?: string[] }[];
  targets: Record<string, ProjectNotes | undefined>;
}

export interface ProjectNotes {
  remark?: string;
  confirmed?: string;
  confirmed_in?: string[];
  gaps?: { gap: string; source?: string; cases: string[] }[];
  read?: Reading[];
  elsewhere?: string[];
}

/** A bug of a stored run, with what is known of it. */
export interface Fault {
  bug: Bug;
  from: Stored;
  /** `fixed` and `untried` are said of an older version's bug, by the newest. */
  state: 'open' | 'fixed' | 'untried' | 'gap' | 'policy';
  /** The versions that show it. */
  versions: string[];
  /** Without those that Chat Completions fails in the same way. */
  cases: string[];
  example: string;
  /** The gaps or demands that account for it. */
  excuses: string[];
  read: (Reading & { isConfirmed: boolean })[];
}

export function readNotes(): Notes {
  return parse(readFileSync(packagePath('reports/notes.yaml'), 'utf8')) as Notes;
}

/** The faults of one project. Of its runs on Chat Completions, the last is of the newest version. */
export function faultsOf(runs: readonly Stored[], { policy, targets }: Notes): Fault[] {
  const onChat = runs.filter(({ of }) => of.group === 'replay');
  const newest = onChat.at(-1);
  return runs.flatMap((from) => {
    const { project, group } = from.of;
    const { gaps = [], read = [], confirmed, confirmed_in = ['*'] } = targets[project] ?? {};
    const excuses = [
      ...gaps.map(({ gap, source, cases }) => ({
        state: 'gap' as const,
        text: source ? `[${gap}](${source})` : gap,
        cases,
      })),
      ...policy
        .filter((one) => one.targets?.includes(project) ?? true)
        .map(({ demand, cases }) => ({ state: 'policy' as const, text: demand, cases })),
    ];
    const isOlder = group === 'replay' && from !== newest;
    return failingBugs(from).flatMap((bug): Fault[] => {
      const cases = bug.cases.filter((id) => from === newest || !shows(newest, bug, id));
      // The newest version's row, or that of Chat Completions, stands for it.
      const isTold = isOlder ? cases.length < bug.cases.length : !cases.some((id) => shows(from, bug, id));
      if (isTold) return [];
      const own = read.filter((reading) => bugOf(reading, from) === bug);
      const unexcused = cases.filter((id) => !excuses.some((excuse) => matches(excuse.cases, id)));
      const isExcused = unexcused.length === 0 && own.length === 0;
      const applying = isExcused ? excuses.filter((one) => cases.some((id) => matches(one.cases, id))) : [];
      const isRetried = cases.some((id) => wasJudged(entryOf(newest, id)));
      const telling = unexcused.length > 0 ? unexcused : cases;
      const showing =
        group === 'replay' ? onChat.filter((run) => cases.some((id) => shows(run, bug, id))) : [from];
      return [
        {
          bug,
          from,
          state: applying[0]?.state ?? (!isOlder ? 'open' : isRetried ? 'fixed' : 'untried'),
          versions: showing.map(({ run }) => run.target.version ?? 'unknown'),
          cases,
          example: telling.includes(bug.example.case) ? bug.example.case : (telling[0] as string),
          excuses: applying.map(({ text }) => text),
          read: own.map((reading) => ({
            ...reading,
            isConfirmed: confirmed !== undefined && reading.cases.some((id) => matches(confirmed_in, id)),
          })),
        },
      ];
    });
  });
}

export function entryOf(run: Digest | undefined, id: string): Entry | undefined {
  return run?.entries.find((entry) => entry.id === id);
}

function shows(run: Digest | undefined, { rules }: Bug, id: string): boolean {
  return entryOf(run, id)?.failed?.some((rule) => rules.includes(rule)) ?? false;
}

function matches(globs: readonly string[], id: string): boolean {
  return globs.some((glob) => globMatcher(glob)(id));
}

/** A widespread fault of the wire has nearly every case, so only a reading that names its rule is of it. */
export function bugOf({ cases, rule }: Reading, run: Digest): Bug | undefined {
  return failingBugs(run)
    .filter((bug) => (rule ? bug.rules.includes(rule) : !isSetAside(bug)))
    .filter((bug) => cases.some((id) => bug.cases.includes(id)))
    .sort((a, b) => a.cases.length - b.cases.length)[0];
}
