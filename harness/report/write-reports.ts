import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Results } from '../results/format.ts';
import { CallproofError, messageOf } from '../support/errors.ts';
import { writeAtomically } from '../support/files.ts';
import { htmlReport } from './html/html-report.ts';
import { junitReport } from './junit-report.ts';

/** Writes results.json, junit.xml and index.html, and returns the path of the last. */
export function writeReports(results: Results, folder: string): string {
  const page = join(folder, 'index.html');
  try {
    mkdirSync(folder, { recursive: true });
    writeAtomically(join(folder, 'results.json'), resultsJson(results));
    writeAtomically(join(folder, 'junit.xml'), [junitReport(results)]);
    writeAtomically(page, [htmlReport(results)]);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new CallproofError(
      'setup',
      `Cannot write the reports into ${folder} (${messageOf(error)}). Name another folder with --out.`,
    );
  }
  return page;
}

// A line per case: a large failing run is longer than the longest string, and lines can be searched.
function* resultsJson({ cases, ...run }: Results): Generator<string> {
  yield `${JSON.stringify(run, null, 2).slice(0, -'\n}'.length)},\n  "cases": [`;
  for (const [index, result] of cases.entries())
    yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(result)}`;
  yield '\n  ]\n}\n';
}
