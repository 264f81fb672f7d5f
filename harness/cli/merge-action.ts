import { baselineSettler } from '../results/baseline/apply-baseline.ts';
import { findResults, readResults } from '../results/read-results.ts';
import { checkShards, mergeShards } from '../results/shards.ts';
import { CallproofError } from '../support/errors.ts';
import type { MergeArguments } from './merge.ts';
import { reportResults } from './report-results.ts';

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
  reportResults(settle(mergeShards(shards), shards[0].shard.corpus), args.out);
}
