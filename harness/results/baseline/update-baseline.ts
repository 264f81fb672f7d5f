import { isJudged } from '../../judge/finding.ts';
import { groupBy } from '../../support/group-by.ts';
import { findBugs } from '../bugs/bugs.ts';
import type { Sighting } from '../bugs/traits.ts';
import { type BaselineEntry, borrowedBy, type Results } from '../format.ts';
import { ACROSS_VARIANTS } from '../summary.ts';
import { type Baseline, rulesOfEntry } from './baseline-file.ts';
import { compareBaseline, hasSkip, judgedName, type Named, namesOf } from './compare-baseline.ts';

/** The baseline under which this run passes. Each new bug gets one entry, and those that still hold stay as they are. */
export function updateBaseline(baseline: Baseline, run: Results, corpus: readonly Named[]): Baseline {
  const { cases } = run;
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
  const added = findBugs(run).flatMap(({ title, sightings }) => {
    const fresh = sightings.filter(({ finding }) => finding.severity === 'error' && !known.has(finding));
    const byCase = groupBy(fresh, ({ result }) => result.id);
    const comesAndGoes = (own: Sighting[]): boolean => own.every(({ finding }) => finding.timing);
    return groupBy(byCase, (own) => String(comesAndGoes(own))).flatMap((alike) =>
      entriesFor(alike.flat(), title, comesAndGoes(alike[0])),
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

/** One for each case. They differ in nothing else, so the file has them as one. */
function entriesFor(sightings: readonly Sighting[], reason: string, isFlaky: boolean): BaselineEntry[] {
  const findings = sightings.map(({ finding }) => finding);
  const rules = [...new Set(findings.map(({ rule }) => rule))].sort();
  const [mode, otherMode] = new Set(
    findings.filter(({ rule }) => rule !== ACROSS_VARIANTS || rules.length === 1).map((one) => one.mode),
  );
  const results = [...new Set(sightings.map(({ result }) => result))];
  const borrowed = new Set(results.map(borrowedBy));
  return results.map(({ id, dialect }) => ({
    case: id,
    ...rulesOfEntry(rules),
    mode: isFlaky || otherMode ? undefined : mode,
    dialect: borrowed.has(dialect) ? dialect : undefined,
    reason,
    flaky: isFlaky || undefined,
  }));
}
