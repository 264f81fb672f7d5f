import colours from 'picocolors';
import { terminalReport } from '../report/terminal-report.ts';
import { writeReports } from '../report/write-reports.ts';
import type { Results } from '../results/format.ts';
import { EXIT_CODES } from './process.ts';

/** Writes the reports into the folder, prints the summary and sets the exit code. */
export function reportResults(results: Results, folder: string): void {
  const reportPath = writeReports(results, folder);
  process.stdout.write(terminalReport(results, { reportPath, colour: colours.isColorSupported }));
  process.exitCode = EXIT_CODES[results.status];
}
