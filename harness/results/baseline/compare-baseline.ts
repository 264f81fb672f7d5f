import { isJudged } from '../../judge/finding.ts';
import { isAboutRefusal } from '../../judge/rule-catalogue.ts';
import { globIndex, globMatcher } from '../../support/glob.ts';
import { type BaselineEntry, borrowedBy, type CaseFinding, type CaseResult } from '../format.ts';
import { ACROSS_VARIANTS, isAboutMeaning } from '../summary.ts';
import type { Baseline } from './baseline-file.ts';

export interface Named {
  id: string;
  aliases?: readonly string[];
}

interface BaselineComparison {
  /** The reason for each finding that the baseline lists. */
  known: Map<CaseFinding, string>;
  stale: BaselineEntry[];
  noLongerJudged: string[];
}

/** `corpus` is every case, run or not: an entry is stale only once all that it could match has been seen. */
export function compareBaseline(
  baseline: Baseline,
  cases: readonly CaseResult[],
  corpus: readonly Named[],
): BaselineComparison {
  const settled = new Set(cases.filter(isSettled).map(({ id }) => id));
  const skipped = new Set(cases.filter(({ verdict }) => verdict === 'skip').map(({ id }) => id));
  const listed = new Set(baseline.judged);
  const wasJudged = new Set(listed);
  const [casesUnder, corpusUnder] = [globIndex(cases, namesOf), globIndex(corpus, namesOf)];
  const known = new Map<CaseFinding, string>();
  const stale: BaselineEntry[] = [];

  for (const entry of baseline.failures) {
    const covered = casesUnder(entry.case).filter((result) => holdsIn(entry, result));
    const matchesRule = ruleMatcher(entry);
    const findings = covered
      .flatMap((result) => result.findings)
      .filter((finding) => matchesRule(finding.rule) && isInMode(finding, entry));
    for (const finding of findings) known.set(finding, known.get(finding) ?? entry.reason);

    // A case that an entry names was judged once, whether or not the file has a list.
    wasJudged.add(judgedName(entry.case, covered[0] ? borrowedBy(covered[0]) : entry.dialect));
    const seenAll = corpusUnder(entry.case).every(
      ({ id }) => settled.has(id) || (skipped.has(id) && id !== entry.case),
    );
    const isWaived = covered.some(({ waived }) => waived?.some(matchesRule));
    // A warning that comes and goes with the clock would make a glob stale in one run and not in the next.
    const holds = isWaived || findings.some(({ severity, timing }) => severity === 'error' || !timing);
    const isOfOtherDialect = covered.length === 0 && casesUnder(entry.case).length > 0;
    if (!holds && seenAll && !isOfOtherDialect && !comesAndGoes(entry)) stale.push(entry);
  }

  // A refusal that is listed under a rule about its one feature is known under the general rule too.
  for (const { findings } of cases) {
    const refusals = findings.filter(({ rule }) => isAboutRefusal(rule));
    for (const [listed, reason] of refusals.map((finding) => [finding, known.get(finding)] as const)) {
      const alike = refusals.filter(({ mode, step }) => mode === listed.mode && step === listed.step);
      if (reason !== undefined) for (const finding of alike) known.set(finding, known.get(finding) ?? reason);
    }
  }
  const noLongerJudged = cases
    // Whoever switched an expectation off has asked for these skips.
    .filter(({ waived }) => !waived?.some((rule) => isAboutMeaning(rule) || isAboutRefusal(rule)))
    .filter(
      (result) =>
        hasSkip(result) &&
        namesOf(result).some((name) => isListed(result, judgedName(name, borrowedBy(result)))),
    )
    .map(({ id }) => id);
  return { known, stale, noLongerJudged };

  // A failing case with a skipped variant is left out of the list when it is written, but may have an entry.
  function isListed({ verdict }: CaseResult, name: string): boolean {
    return verdict === 'skip' ? wasJudged.has(name) : listed.has(name);
  }
}

function holdsIn(entry: BaselineEntry, { dialect }: CaseResult): boolean {
  return (entry.dialect ?? dialect) === dialect;
}

/** One file serves runs in several dialects, so a case that borrows one is listed once for each. */
export function judgedName(id: string, borrowed: string | undefined): string {
  return borrowed === undefined ? id : `${id}@${borrowed}`;
}

export function ruleMatcher({ rule, rules = [rule] }: BaselineEntry): (id: string) => boolean {
  const matchers = rules.map((glob) => globMatcher(glob));
  return (id) => matchers.some((matches) => matches(id));
}

// A bug of one mode makes the modes differ, and that is always reported on the stream.
function isInMode({ rule, mode }: CaseFinding, entry: BaselineEntry): boolean {
  return (entry.mode ?? mode) === mode || (rule === ACROSS_VARIANTS && entry.rules !== undefined);
}

export function namesOf({ id, aliases = [] }: Named): string[] {
  return [id, ...aliases];
}

export function hasSkip({ verdict, variants, live }: CaseResult): boolean {
  // A model that gives nothing to judge on one day says nothing about the server.
  if (live?.trials.length)
    return live.trials.some((trial) => trial.verdict === 'skip' && !trial.skippedByModel);
  return verdict === 'skip' || variants.some((variant) => variant.verdict === 'skip');
}

/** Every variant of the case was run, so what it did not show is not there. */
function isSettled({ verdict, variants, findings }: CaseResult): boolean {
  const endedEarly = findings.some(({ timing, severity }) => timing && severity === 'error');
  return isJudged(verdict) && !endedEarly && variants.every((variant) => variant.verdict !== 'error');
}

// Whether `created` changes within a stream depends on when the clock ticks.
function comesAndGoes({ flaky, rule }: BaselineEntry): boolean {
  return flaky === true || rule === 'envelope/stable';
}
