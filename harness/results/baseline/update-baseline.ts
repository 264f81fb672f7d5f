import { isJudged } from '../../judge/finding.ts';
import {
  type BaselineEntry,
  borrowedBy,
  type CaseFinding,
  type CaseResult,
  type Results,
} from '../format.ts';
import type { Baseline } from './baseline-file.ts';
import { compareBaseline, hasSkip, judgedName, type Named, namesOf } from './compare-baseline.ts';

/** The baseline under which this run passes. Entries that still hold keep their globs and reasons. */
export function updateBaseline(
  baseline: Baseline,
  { cases, rules }: Results,
  corpus: readonly Named[],
): Baseline {
  const { known, stale } = compareBaseline(baseline, cases, corpus);
  const skipped = new Set(
    cases
      .filter(({ verdict }) => verdict === 'skip')
      .flatMap((result) => namesOf(result).flatMap((name) => [name, judgedName(name, result.dialect)])),
  );
  const gone = new Set(stale);
  const kept = baseline.failures.filter(
    (entry) => !gone.has(entry) && !skipped.has(judgedName(entry.case, entry.dialect)),
  );
  const added = cases.flatMap((result) => {
    const fresh = result.findings.filter((finding) => finding.severity === 'error' && !known.has(finding));
    return [...new Set(fresh.map(({ rule }) => rule))].map((rule) =>
      entryFor(
        result,
        fresh.filter((finding) => finding.rule === rule),
        rules,
      ),
    );
  });

  const results = new Map(cases.map((result) => [result.id, result]));
  const before = new Set(baseline.judged);
  const borrowed = [...cases.map(borrowedBy), ...baseline.judged.map((name) => /@([^@/]+)$/.exec(name)?.[1])];
  const dialects = [...new Set([undefined, ...borrowed.sort()])];
  const judged = corpus.flatMap((named) => {
    const result = results.get(named.id);
    const isJudgedIn = (dialect: string | undefined): boolean =>
      !result || result.verdict === 'error' || borrowedBy(result) !== dialect
        ? namesOf(named).some((name) => before.has(judgedName(name, dialect)))
        : isJudged(result.verdict) && !hasSkip(result);
    return dialects.filter(isJudgedIn).map((dialect) => judgedName(named.id, dialect));
  });
  return { failures: [...kept, ...added], judged };
}

function entryFor(
  result: CaseResult,
  findings: readonly CaseFinding[],
  rules: Results['rules'],
): BaselineEntry {
  const { rule, mode, message } = findings[0] as CaseFinding;
  const flaky = findings.every(({ timing }) => timing) || undefined;
  // One wire fault shows in many cases. Under the rule's own words they are written as one entry.
  const statement = rule.startsWith('expect/') ? undefined : rules[rule]?.statement;
  const inOneMode = !flaky && findings.every((finding) => finding.mode === mode);
  return {
    case: result.id,
    rule,
    mode: inOneMode ? mode : undefined,
    dialect: borrowedBy(result),
    reason: statement ? `Breaks: ${statement}` : message,
    flaky,
  };
}
