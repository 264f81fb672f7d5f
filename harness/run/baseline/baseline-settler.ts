import type { Results } from '../results.ts';
import { applyBaseline } from './apply-baseline.ts';
import { readBaseline, writeBaseline } from './baseline-file.ts';
import type { Named } from './compare-baseline.ts';
import { updateBaseline } from './update-baseline.ts';

type Settle = (results: Results, corpus: readonly Named[]) => Results;

/** Reads the baseline now, so that a bad file costs no run, and returns what holds a run to it. */
export function baselineSettler(path: string | undefined, updates: boolean): Settle {
  if (path === undefined) return (results) => results;
  const before = readBaseline(path, updates);
  return (results, corpus) => {
    // A run that went wrong as a whole says nothing about what the target gets wrong.
    const { pass, warn, fail } = results.summary;
    const updated = updates && results.problems.length === 0 && pass + warn + fail > 0;
    const baseline = updated ? updateBaseline(before, results, corpus) : before;
    if (updated) writeBaseline(path, baseline);
    const unwritten = updates && !updated ? [`${path} was not written, because this run is not sound.`] : [];
    const problems = [...results.problems, ...unwritten];
    return applyBaseline({ ...results, problems }, baseline, corpus, { path, updated });
  };
}
