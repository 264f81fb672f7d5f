import colours from 'picocolors';
import { terminalReport } from '../report/terminal-report.ts';
import { writeReports } from '../report/write-reports.ts';
import { baselineSettler } from '../run/baseline/baseline-settler.ts';
import { readResults } from '../run/read-results.ts';
import { checkShards } from '../run/shards/check-shards.ts';
import { findResults } from '../run/shards/find-results.ts';
import { mergeShards } from '../run/shards/merge-shards.ts';
import { CallproofError } from '../support/callproof-error.ts';
import { EXIT_CODES } from './exit-codes.ts';
import type { MergeArguments } from './merge.ts';

export function mergeAction(args: MergeArguments): void {
  const updates = args['update-baseline'] === true;
  if (updates && args.baseline === undefined) {
    throw new CallproofError('usage', '--update-baseline needs --baseline FILE, the file to write.');
  }
  const shards = checkShards(
    args.shards.flatMap(findResults).map((path) => ({ path, results: readResults(path) })),
  );
  const used = new Set(shards.flatMap(({ baseline }) => baseline?.path ?? []));
  if (args.baseline === undefined && used.size > 1) {
    throw new CallproofError('usage', 'The shards used different baselines. Name one with --baseline.');
  }
  const settle = baselineSettler(args.baseline ?? [...used][0], updates);
  const results = settle(mergeShards(shards), shards[0].shard.corpus);
  const reportPath = writeReports(results, args.out);
  process.stdout.write(terminalReport(results, { reportPath, colour: colours.isColorSupported }));
  process.exitCode = EXIT_CODES[results.status];
}
