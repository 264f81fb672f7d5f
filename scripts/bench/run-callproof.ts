import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Results } from '../../dist/results/format.js';
import { packagePath } from '../../dist/support/package.js';
import { type Finished, runNode } from './run-node.ts';
import { scratchFolder } from './scratch-folder.ts';

export const CLI = packagePath('dist/cli/main.js');

export interface FinishedRun extends Finished {
  out: string;
  results: Results;
}

export async function runCallproof(flags: string[], cli = CLI): Promise<FinishedRun> {
  const out = scratchFolder();
  const finished = await runNode([cli, 'run', ...flags, '--out', out]);
  return {
    ...finished,
    out,
    results: JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')) as Results,
  };
}

/** A run of the reference, of exactly `size` cases, in which all must pass that its API can express. */
export async function passingRun(size: number, flags: string[] = []): Promise<FinishedRun> {
  const run = await runCallproof(flags);
  const pass = run.results.cases.filter(
    ({ verdict, skip_kind }) => verdict === 'pass' || skip_kind === 'inexpressible',
  ).length;
  assert(run.code === 0 && pass === size, `${pass} of ${size} cases passed, with exit code ${run.code}`);
  return run;
}
