import { join, resolve, sep } from 'node:path';
import type { Argv } from 'yargs';
import { removeReports } from '../report/write-reports.ts';
import { baselineSettler, missingBaseline } from '../results/baseline/apply-baseline.ts';
import { withClientVerdict } from '../results/client-verdict.ts';
import { findResults, readResults } from '../results/read-results.ts';
import { checkShards, mergeShards } from '../results/shards.ts';
import { CallproofError } from '../support/errors.ts';
import { checkWritable } from '../support/files.ts';
import { TEXT } from './flags.ts';
import { reportResults } from './report-results.ts';

interface MergeArguments {
  shards: string[];
  baseline?: string;
  'update-baseline'?: boolean;
  out: string;
}

export function builder(yargs: Argv): Argv {
  return yargs
    .positional('shards', {
      type: 'string',
      array: true,
      demandOption: true,
      describe: 'Their results.json files or report folders, or a folder that holds those folders',
    })
    .options({
      baseline: { ...TEXT, defaultDescription: "the shards' own", describe: 'A file of known failures' },
      'update-baseline': { type: 'boolean', describe: 'Write the baseline from the merged run' },
      out: { ...TEXT, default: 'callproof-report', describe: 'The folder for the reports' },
    })
    .example('$0 merge shard-1 shard-2', 'Join two runs of --shard I/2')
    .example('$0 merge shards --baseline known.yaml', 'Join the folders in shards/, and find stale entries');
}

export function handler(args: MergeArguments): void {
  const out = resolve(args.out) + sep;
  const inputs = args.shards.map((shard) => resolve(shard) + sep);
  // The folder for the reports may be that of a shard, which has yet to be read.
  if (!inputs.some((input) => input.startsWith(out) || out.startsWith(input))) removeReports(args.out);
  const updates = args['update-baseline'] === true;
  if (updates && args.baseline === undefined) throw missingBaseline();
  const shards = checkShards(
    args.shards.flatMap(findResults).map((path) => ({ path, results: readResults(path) })),
  );
  const used = new Set(shards.flatMap(({ baseline }) => baseline?.path ?? []));
  if (args.baseline === undefined && used.size > 1) {
    throw new CallproofError('usage', 'The shards used different baselines. Name one with --baseline.');
  }
  const settle = baselineSettler(args.baseline ?? [...used][0], updates);
  checkWritable(join(args.out, 'results.json'));
  reportResults(withClientVerdict(settle(mergeShards(shards), shards[0].shard.corpus)), args.out);
}
