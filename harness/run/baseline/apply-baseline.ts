import type { Results } from '../results.ts';
import { statusOf, summarise } from '../summarise.ts';
import type { Baseline } from './baseline-file.ts';
import { compareBaseline, type Named } from './compare-baseline.ts';

/** The results with their known failures marked, and the status that follows. Verdicts stay as they are. */
export function applyBaseline(
  results: Results,
  baseline: Baseline,
  corpus: readonly Named[],
  file: { path: string; updated: boolean },
): Results {
  const { known, stale, noLongerJudged } = compareBaseline(baseline, results.cases, corpus);
  const cases = results.cases.map((result) => ({
    ...result,
    findings: result.findings.map((finding) => ({ ...finding, known: known.get(finding) })),
  }));
  const marked = {
    ...results,
    cases,
    summary: summarise(cases),
    // An entry may match cases of other shards, so staleness is for the merge to tell.
    baseline: { ...file, stale: results.shard ? [] : stale, noLongerJudged },
  };
  return { ...marked, status: statusOf(marked) };
}
