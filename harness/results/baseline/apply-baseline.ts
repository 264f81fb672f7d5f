import { CallproofError } from '../../support/errors.ts';
import { checkWritable, saveOrRescue } from '../../support/files.ts';
import { withBugs } from '../bugs/bugs.ts';
import type { Results } from '../format.ts';
import { apisOf, casesOn } from '../several-apis.ts';
import { statusOf, summarise } from '../summary.ts';
import { type Baseline, readBaseline, writeBaseline } from './baseline-file.ts';
import { compareBaseline, type Named } from './compare-baseline.ts';
import { updateBaseline } from './update-baseline.ts';

type Settle = (results: Results, corpus: readonly Named[]) => Results;

/** Reads the baseline now, so that a bad file costs no run, and returns what holds a run to it and lists its bugs. */
export function baselineSettler(path: string | undefined, updates: boolean): Settle {
  if (updates && path === undefined) throw missingBaseline();
  if (path === undefined) return withBugs;
  const before = readBaseline(path, updates);
  if (updates) checkWritable(path);
  return (results, corpus) => {
    // A run that went wrong as a whole says nothing about what the target gets wrong.
    const { pass, warn, fail } = results.summary;
    const updated = updates && results.problems.length === 0 && pass + warn + fail > 0;
    const baseline = updated ? updateSections(before, results, corpus) : before;
    const saved = updated ? saveOrRescue(path, (place) => writeBaseline(place, baseline)) : undefined;
    const unwritten = updates && !updated ? [`${path} was not written, because this run is not sound.`] : [];
    const problems = [...results.problems, ...unwritten, ...(saved?.problem ? [saved.problem] : [])];
    return applyBaseline({ ...results, problems }, baseline, corpus, { path, updated: saved?.path === path });
  };
}

/** An API gets a section of its own once a run has covered several, or the file has any. */
function updateSections(before: Baseline, results: Results, corpus: readonly Named[]): Baseline {
  if (!results.apis && !before.apis) return updateBaseline(before, results, corpus);
  const sections = apisOf(results).map((api) => [
    api,
    updateBaseline(before.apis?.[api] ?? before, { ...results, cases: casesOn(api, results) }, corpus),
  ]);
  return { ...before, apis: { ...before.apis, ...Object.fromEntries(sections) } };
}

export function missingBaseline(): CallproofError {
  return new CallproofError('usage', '--update-baseline needs --baseline FILE, the file to write.');
}

/** The results with their known failures marked, and the status that follows. Verdicts stay as they are. */
export function applyBaseline(
  results: Results,
  baseline: Baseline,
  corpus: readonly Named[],
  file: { path: string; updated: boolean },
): Results {
  const compared = apisOf(results).map((api) => ({
    api: results.apis && api,
    ...compareBaseline(baseline.apis?.[api] ?? baseline, casesOn(api, results), corpus),
  }));
  const known = new Map(compared.flatMap((one) => [...one.known]));
  const stale = compared.flatMap(({ api, ...one }) =>
    one.stale.map((entry) => ({ ...entry, ...(api && { api }) })),
  );
  const noLongerJudged = [...new Set(compared.flatMap((one) => one.noLongerJudged))];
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
  return withBugs({ ...marked, status: statusOf(marked) });
}
