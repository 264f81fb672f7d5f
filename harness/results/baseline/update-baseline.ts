import { isJudged } from '../../judge/finding.ts';
import type { BaselineEntry, CaseFinding, CaseResult, Results } from '../format.ts';
import type { Baseline } from './baseline-file.ts';
import { compareBaseline, hasSkip, type Named, namesOf } from './compare-baseline.ts';

/** The baseline under which this run passes. Entries that still hold keep their globs and reasons. */
export function updateBaseline(
  baseline: Baseline,
  { cases, rules }: Results,
  corpus: readonly Named[],
): Baseline {
  const { known, stale } = compareBaseline(baseline, cases, corpus);
  const skipped = new Set(cases.filter(({ verdict }) => verdict === 'skip').flatMap(namesOf));
  const gone = new Set(stale);
  const kept = baseline.failures.filter((entry) => !gone.has(entry) && !skipped.has(entry.case));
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
  const judged = corpus.filter((named) => {
    const result = results.get(named.id);
    if (!result || result.verdict === 'error') return namesOf(named).some((name) => before.has(name));
    return isJudged(result.verdict) && !hasSkip(result);
  });
  return { failures: [...kept, ...added], judged: judged.map(({ id }) => id) };
}

function entryFor(
  { id }: CaseResult,
  findings: readonly CaseFinding[],
  rules: Results['rules'],
): BaselineEntry {
  const { rule, mode, message } = findings[0] as CaseFinding;
  const flaky = findings.every(({ timing }) => timing) || undefined;
  // One wire fault shows in many cases. Under the rule's own words they are written as one entry.
  const statement = rule.startsWith('expect/') ? undefined : rules[rule]?.statement;
  const inOneMode = !flaky && findings.every((finding) => finding.mode === mode);
  return {
    case: id,
    rule,
    mode: inOneMode ? mode : undefined,
    reason: statement ? `Breaks: ${statement}` : message,
    flaky,
  };
}
