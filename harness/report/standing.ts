import { isJudged } from '../judge/finding.ts';
import { isAboutRefusal } from '../judge/rule-catalogue.ts';
import type { CaseResult, Results, Verdict } from '../results/format.ts';
import { isAboutMeaning } from '../results/summary.ts';
import { groupBy } from '../support/group-by.ts';
import { APIS, type ApiName } from '../wire/apis.ts';
import { counted, oneLine } from './wording.ts';

/** A verdict, with the two kinds that must not be mistaken for it set apart. */
export type Standing = Verdict | 'known' | 'relayed';

/** The most pressing comes first. */
export const STANDINGS: readonly Standing[] = ['fail', 'error', 'known', 'warn', 'skip', 'relayed', 'pass'];

export function standingOf({
  verdict,
  findings,
  relayed,
}: Pick<CaseResult, 'verdict' | 'findings' | 'relayed'>): Standing {
  if (verdict === 'pass' && relayed) return 'relayed';
  const failures = findings.filter((finding) => finding.severity === 'error');
  const allKnown = failures.length > 0 && failures.every((finding) => finding.known !== undefined);
  return verdict === 'fail' && allKnown ? 'known' : verdict;
}

export function tally(results: Results): Record<Standing, number> {
  const counts = { fail: 0, error: 0, known: 0, warn: 0, skip: 0, relayed: 0, pass: 0 };
  for (const result of results.cases) counts[standingOf(result)]++;
  return counts;
}

const MOST_TELLING_FIRST: readonly Verdict[] = ['fail', 'error', 'warn', 'skip', 'pass'];

/** The order in which reports show verdicts. Unlike in `worstVerdict`, a warning comes before a skip. */
export function verdictRank(verdict: Verdict): number {
  return MOST_TELLING_FIRST.indexOf(verdict);
}

const PHRASES: Record<Standing, (count: number) => string> = {
  fail: (count) => `${count} failed`,
  error: (count) => counted(count, 'error'),
  known: (count) => counted(count, 'known failure'),
  warn: (count) => `${count} with warnings`,
  skip: (count) => `${count} skipped`,
  relayed: (count) => `${count} relayed unparsed`,
  pass: (count) => `${count} passed`,
};

/** Such as `59 of 60 judged: 2 failed, 1 skipped (1 refused), 57 passed`. Each case is counted once. */
export function tallyText(results: Results): string {
  const counts = tally(results);
  const unparsed = results.cases.filter(({ verdict, relayed }) => verdict === 'warn' && relayed).length;
  const skips = results.cases.filter(({ verdict }) => verdict === 'skip');
  const kinds = groupBy(
    skips.flatMap(({ skip_kind }) => skip_kind ?? []),
    String,
  ).sort((a, b) => b.length - a.length);
  const asides: Partial<Record<Standing, string>> = {
    warn: unparsed > 0 ? `${unparsed} of them relayed` : '',
    skip: kinds.map((kind) => `${kind.length} ${oneLine(kind[0])}`).join(', '),
  };
  const phrases = STANDINGS.filter((standing) => counts[standing] > 0).map(
    (standing) => PHRASES[standing](counts[standing]) + (asides[standing] ? ` (${asides[standing]})` : ''),
  );
  return `${judgedText(results)}${phrases.length > 0 ? ': ' : ''}${phrases.join(', ')}`;
}

/** A case that one API cannot say still gets its verdict from the others, so each API has its own count. */
function judgedText({ cases, apis = [] }: Results): string {
  const count = (test: (result: CaseResult) => boolean): number => cases.filter(test).length;
  const judgedOn = (api: ApiName, result: CaseResult): boolean =>
    result.apis?.some((one) => one.api === api && isJudged(one.verdict)) ?? false;
  const whole = count((result) => isJudged(result.verdict) && apis.every((api) => judgedOn(api, result)));
  const each = apis.map((api) => `${count((result) => judgedOn(api, result))} on ${APIS[api].title}`);
  return `${whole} of ${cases.length} judged${each.length > 0 ? ` on every API (${each.join(', ')})` : ''}`;
}

/** The baseline accepts its every failure, and those are of the wire alone: it still tells whether the meaning is right. */
export function isRightButForKnownWire(result: CaseResult): boolean {
  const failures = result.findings.filter(({ severity }) => severity === 'error');
  return (
    standingOf(result) === 'known' &&
    !result.live &&
    !failures.some(({ rule }) => isAboutMeaning(rule) || isAboutRefusal(rule)) &&
    result.variants.every(({ verdict }) => isJudged(verdict))
  );
}
