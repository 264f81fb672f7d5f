import { counted, scoreText } from '../wording.ts';
import {
  type BugChange,
  type CaseRow,
  type Changes,
  type Column,
  type Comparison,
  type Difference,
  failingBugs,
  outcomeOf,
  wasJudged,
} from './comparison.ts';
import type { Entry } from './digest.ts';
import { scoreOf, serverKept } from './real-differences.ts';

type Sorted = [keyof Changes, string][];

/** What became of each case from the first run to the second. Only the server's part counts. */
export function changesBetween(rows: readonly CaseRow[], differences: readonly Difference[]): Changes {
  const changes: Changes = {
    regressions: [],
    fixes: [],
    noLongerJudged: [],
    newlyFailing: [],
    uncertain: [],
  };
  const real = differences.filter(({ about }) => about === 'server');
  const failing = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.failed ?? [])));
  // With few repeats a fault may show clearly across scenarios, though in no single one.
  for (const { key, better } of real) {
    const [kind = '', name = ''] = key.split(/ (.*)/s);
    if (kind === 'case' || (kind === 'rule' && !failing.has(name))) continue;
    const subject = kind === 'run' ? 'the rules' : kind === 'rule' ? name : `the rules in ${name}`;
    const text = `The server keeps ${subject} ${better === 0 ? 'less' : 'more'} often.`;
    changes[better === 0 ? 'regressions' : 'fixes'].push({ text });
  }
  for (const rule of new Set(rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.setAside ?? [])))) {
    const only = (place: number): number =>
      rows.filter(({ cells }) =>
        cells.every(
          (cell, at) => wasJudged(cell) && Boolean(cell.setAside?.includes(rule)) === (at === place),
        ),
      ).length;
    if (only(1) > 0) changes.regressions.push({ text: `${rule} now fails ${counted(only(1), 'case')}` });
    if (only(0) > 0) changes.fixes.push({ text: `${rule} no longer fails ${counted(only(0), 'case')}` });
  }
  for (const { id, cells, isLive } of rows) {
    const [before, after] = cells;
    const sorted =
      !wasJudged(before) || !wasJudged(after)
        ? judgedOnce(before, after)
        : isLive
          ? changeOfRate(
              before,
              after,
              real.find(({ key }) => key === `case ${id}`),
            )
          : changeOfVerdict(before, after);
    for (const [kind, text] of sorted) changes[kind].push({ id, text });
  }
  return changes;
}

function judgedOnce(before: Entry | undefined, after: Entry | undefined): Sorted {
  if (!wasJudged(before))
    return after?.failed && wasJudged(after) ? [['newlyFailing', `fails ${after.failed.join(', ')}`]] : [];
  if (!after) return [['noLongerJudged', 'not in the second run']];
  const isModels =
    Boolean(after.trials?.length) && after.trials?.every(({ skippedByModel }) => skippedByModel);
  return [
    [
      isModels ? 'uncertain' : 'noLongerJudged',
      `${after.verdict}: ${after.reason ?? 'no reason was recorded'}`,
    ],
  ];
}

/** A case can be mended in one way and broken in another, or mended and still fail. */
function changeOfVerdict(before: Entry, after: Entry): Sorted {
  const [was, is] = [outcomeOf(before), outcomeOf(after)];
  const onlyIn = (one: Entry, other: Entry): string =>
    one.failed?.filter((rule) => !other.failed?.includes(rule)).join(', ') ?? '';
  const [fresh, gone] = [onlyIn(after, before), onlyIn(before, after)];
  const aside = is === 'relayed' ? ', but is relayed unparsed' : is === 'fail' ? ', but still fails' : '';
  const changes: Sorted = [];
  if (fresh) changes.push(['regressions', `now ${was === 'fail' && !gone ? 'also ' : ''}fails ${fresh}`]);
  if (gone) changes.push(['fixes', `no longer fails ${gone}${aside}`]);
  if (was === 'relayed' && is === 'pass') changes.push(['fixes', 'is now parsed']);
  if (was === 'pass' && is === 'relayed')
    changes.push(['regressions', 'was parsed, and is now relayed unparsed']);
  return changes;
}

/** Bugs are matched by their cases and rules, since two runs may group their findings differently. */
export function bugChangesBetween(
  columns: readonly Column[],
  rows: readonly CaseRow[],
): Comparison['bugChanges'] {
  // Chance decides whether a live trial shows a bug.
  const both = new Map(
    rows.filter(({ cells, isLive }) => !isLive && cells.every(wasJudged)).map(({ id, cells }) => [id, cells]),
  );
  const onlyIn = (place: number): BugChange[] =>
    failingBugs(columns[place] as Column).flatMap((bug) => {
      const shows = (entry: Entry | undefined): boolean =>
        [...(entry?.failed ?? []), ...(entry?.setAside ?? [])].some((rule) => bug.rules.includes(rule));
      const judged = bug.cases.filter((id) => shows(both.get(id)?.[place]));
      const ids = judged.filter((id) => !shows(both.get(id)?.[1 - place]));
      return ids.length > 0 ? { bug, ids, isPartial: ids.length < judged.length } : [];
    });
  return { fixed: onlyIn(0), new: onlyIn(1) };
}

function changeOfRate(before: Entry, after: Entry, real: Difference | undefined): Sorted {
  const was = scoreOf(before.trials ?? [], serverKept);
  const is = scoreOf(after.trials ?? [], serverKept);
  const text = `the server kept the rules in ${scoreText(was)} trials, and now in ${scoreText(is)}`;
  if (real) return [[real.better === 0 ? 'regressions' : 'fixes', text]];
  // One mode that is now refused or down must not hide behind the other.
  const lost = after.trials?.find(({ mode, verdict, skippedByModel }) => {
    const judgedIn = (entry: Entry): number =>
      scoreOf(entry.trials?.filter((trial) => trial.mode === mode) ?? [], serverKept).judged;
    return verdict === after.verdict && !skippedByModel && judgedIn(before) > 0 && judgedIn(after) === 0;
  });
  if (lost)
    return [
      ['noLongerJudged', `${lost.verdict} when ${lost.mode}: ${lost.reason ?? 'no reason was recorded'}`],
    ];
  return was.passed * is.judged === is.passed * was.judged ? [] : [['uncertain', text]];
}
