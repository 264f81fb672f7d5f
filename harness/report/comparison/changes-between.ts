import { scoreText } from '../wording.ts';
import { type CaseRow, type Changes, type Difference, outcomeOf, wasJudged } from './comparison.ts';
import type { Entry } from './digest.ts';
import { scoreOf, serverKept } from './real-differences.ts';

type Sorted = [keyof Changes, string] | undefined;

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
    if (sorted) changes[sorted[0]].push({ id, text: sorted[1] });
  }
  return changes;
}

function judgedOnce(before: Entry | undefined, after: Entry | undefined): Sorted {
  if (!wasJudged(before))
    return after?.failed && wasJudged(after)
      ? ['newlyFailing', `fails ${after.failed.join(', ')}`]
      : undefined;
  if (!after) return ['noLongerJudged', 'not in the second run'];
  const isModels =
    Boolean(after.trials?.length) && after.trials?.every(({ skippedByModel }) => skippedByModel);
  return [
    isModels ? 'uncertain' : 'noLongerJudged',
    `${after.verdict}: ${after.reason ?? 'no reason was recorded'}`,
  ];
}

function changeOfVerdict(before: Entry, after: Entry): Sorted {
  const [was, is] = [outcomeOf(before), outcomeOf(after)];
  const fresh = after.failed?.filter((rule) => !before.failed?.includes(rule)) ?? [];
  if (fresh.length > 0)
    return ['regressions', `now ${was === 'fail' ? 'also ' : ''}fails ${fresh.join(', ')}`];
  if (was === is) return undefined;
  if (was === 'fail') {
    const aside = is === 'relayed' ? ', but is relayed unparsed' : '';
    return ['fixes', `no longer fails ${before.failed?.join(', ') ?? ''}`.trim() + aside];
  }
  if (is === 'pass') return ['fixes', 'is now parsed'];
  return ['regressions', is === 'fail' ? 'now fails' : 'was parsed, and is now relayed unparsed'];
}

function changeOfRate(before: Entry, after: Entry, real: Difference | undefined): Sorted {
  const was = scoreOf(before.trials ?? [], serverKept);
  const is = scoreOf(after.trials ?? [], serverKept);
  const text = `the server kept the rules in ${scoreText(was)} trials, and now in ${scoreText(is)}`;
  if (real) return [real.better === 0 ? 'regressions' : 'fixes', text];
  // One mode that is now refused or down must not hide behind the other.
  const lost = after.trials?.find(({ mode, verdict, skippedByModel }) => {
    const judgedIn = (entry: Entry): number =>
      scoreOf(entry.trials?.filter((trial) => trial.mode === mode) ?? [], serverKept).judged;
    return verdict === after.verdict && !skippedByModel && judgedIn(before) > 0 && judgedIn(after) === 0;
  });
  if (lost)
    return [
      'noLongerJudged',
      `${lost.verdict} when ${lost.mode}: ${lost.reason ?? 'no reason was recorded'}`,
    ];
  return was.passed * is.judged === is.passed * was.judged ? undefined : ['uncertain', text];
}
