import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Results } from '../results/format.ts';
import { cannotWrite } from '../support/errors.ts';
import { saveOrRescue, writeAtomically } from '../support/files.ts';
import { htmlReport } from './html/html-report.ts';
import { junitReport } from './junit-report.ts';

const REPORTS = ['results.json', 'junit.xml', 'index.html'];

/** Writes results.json, junit.xml and index.html, and returns the path of the last. */
export function writeReports(results: Results, folder: string): string {
  const page = join(folder, 'index.html');
  writeAtomically(join(folder, 'results.json'), resultsJson(results));
  writeAtomically(join(folder, 'junit.xml'), [junitReport(results)]);
  writeAtomically(page, [htmlReport(results)]);
  return page;
}

/** Writes the reports into the folder or, if that fails, into a temporary one. `problem` then says so. */
export function saveReports(results: Results, folder: string): { path: string; problem?: string } {
  return saveOrRescue(folder, (place) => writeReports(results, place));
}

/** An earlier run's files would pass for those of a run that stopped before it wrote its own. */
export function removeReports(folder: string, ...others: string[]): void {
  for (const path of [...REPORTS, ...others].map((name) => join(folder, name))) {
    try {
      if (existsSync(path)) rmSync(path);
    } catch (error) {
      throw cannotWrite(path, error);
    }
  }
}

// A line per case: a large failing run is longer than the longest string, and lines can be searched.
function* resultsJson({ cases, ...run }: Results): Generator<string> {
  yield `${JSON.stringify(run, null, 2).slice(0, -'\n}'.length)},\n  "cases": [`;
  for (const [index, result] of cases.entries())
    yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(result)}`;
  yield '\n  ]\n}\n';
}
