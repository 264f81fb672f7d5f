import { EXPECTATION_SUMMARIES } from '../judge/expect/expectations.ts';
import { isJudged } from '../judge/finding.ts';
import { isAboutRefusal, RULE_SUMMARIES } from '../judge/rule-catalogue.ts';
import { rateOf, spreadOf } from '../support/statistics.ts';
import {
  type CaseFinding,
  type CaseResult,
  type LiveRates,
  MEASURES,
  type Results,
  type Score,
  type Summary,
  type Trial,
} from './format.ts';

export function summarise(cases: readonly CaseResult[]): Summary {
  const count = (test: (result: CaseResult) => boolean): number => cases.filter(test).length;
  const judged = cases.filter(({ verdict }) => isJudged(verdict));
  // A live scenario has no expectation to meet, and a refused request had no chance to.
  const parsed = judged.filter(
    (result) =>
      !result.live &&
      (brokenBy(result).some(isAboutMeaning) || !(result.relayed || brokenBy(result).some(isAboutRefusal))),
  );
  return {
    pass: count(({ verdict }) => verdict === 'pass'),
    warn: count(({ verdict }) => verdict === 'warn'),
    fail: count(({ verdict }) => verdict === 'fail'),
    skip: count(({ verdict }) => verdict === 'skip'),
    error: count(({ verdict }) => verdict === 'error'),
    relayed: count(({ verdict, relayed }) => relayed && (verdict === 'pass' || verdict === 'warn')),
    known: count(
      (result) => result.verdict === 'fail' && failures(result).every(({ known }) => known !== undefined),
    ),
    meaning: score(parsed, isAboutMeaning),
    wire: score(
      judged.filter(({ meaningOnly }) => !meaningOnly),
      (rule) => !isAboutMeaning(rule),
    ),
  };
}

export function statusOf(results: Omit<Results, 'status'>): Results['status'] {
  const { summary, baseline, problems, cases, shard } = results;
  const baselineIsOutdated =
    baseline !== undefined && baseline.stale.length + baseline.noLongerJudged.length > 0;
  if (summary.fail > summary.known || baselineIsOutdated) return 'failed';
  // A known failure in one variant must not hide that another could not be judged.
  const hasError =
    summary.error > 0 || cases.some(({ variants }) => variants.some(({ verdict }) => verdict === 'error'));
  // A shard may rightly have nothing to judge. The merged run may not.
  const judgedNothing = !shard && summary.pass + summary.warn + summary.fail === 0;
  return hasError || judgedNothing || problems.length > 0 ? 'inconclusive' : 'passed';
}

/** The descriptions of the rules that have a finding. */
export function brokenRules(cases: readonly CaseResult[]): Results['rules'] {
  const broken = new Set(cases.flatMap(({ findings }) => findings.map(({ rule }) => rule)));
  const rules = [...RULE_SUMMARIES, ...EXPECTATION_SUMMARIES].filter(({ id }) => broken.has(id));
  return Object.fromEntries(rules.map((rule) => [rule.id, rule]));
}

function failures({ findings }: CaseResult): CaseFinding[] {
  return findings.filter(({ severity }) => severity === 'error');
}

/** Switching a rule off or downgrading it raises no score. */
function brokenBy(result: CaseResult): string[] {
  return [...failures(result).map(({ rule }) => rule), ...(result.waived ?? [])];
}

export const ACROSS_VARIANTS = 'stream/matches-non-stream';

export function isAboutMeaning(rule: string): boolean {
  return rule.startsWith('expect/') || rule.startsWith('prompt/') || rule === ACROSS_VARIANTS;
}

function score(cases: readonly CaseResult[], counts: (rule: string) => boolean): Score {
  return { passed: cases.filter((result) => !brokenBy(result).some(counts)).length, judged: cases.length };
}

export function liveRates(trials: readonly Trial[]): LiveRates {
  const judged = trials.filter(({ verdict }) => isJudged(verdict));
  const telling = trials.filter(({ modelDid }) => modelDid !== undefined);
  const spreads = MEASURES.map((measure) => [
    measure,
    spreadOf(trials.flatMap((trial) => trial[measure] ?? [])),
  ]);
  return {
    server: rateOf(judged.filter(({ failed }) => !failed).length, judged.length),
    model: rateOf(telling.filter(({ modelDid }) => modelDid).length, telling.length),
    speed: Object.fromEntries(spreads.filter(([, spread]) => spread)),
  };
}
