import { join } from 'node:path';
import colours from 'picocolors';
import { terminalReport } from '../report/terminal-report.ts';
import { saveReports } from '../report/write-reports.ts';
import type { Results } from '../results/format.ts';
import { CallproofError } from '../support/errors.ts';
import { EXIT_CODES, printOut } from './process.ts';

/** Writes the reports into the folder, prints the summary and sets the exit code. */
export function reportResults(results: Results, folder: string): void {
  const { path, problem } = saveReports(results, folder);
  printOut(
    terminalReport(results, { reportPath: join(path, 'index.html'), colour: colours.isColorSupported }),
  );
  if (problem) throw new CallproofError('file', problem);
  process.exitCode = EXIT_CODES[results.status];
}
