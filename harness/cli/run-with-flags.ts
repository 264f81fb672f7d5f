import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeReports } from '../report/write-reports.ts';
import type { Results } from '../results/format.ts';
import { routeOf } from '../routes/routes.ts';
import { withTemporaryLog } from '../routes/target/output-log.ts';
import type { RunOptions } from '../run/loop.ts';
import { planRun, type RunPlan } from '../run/plan.ts';
import { CallproofError } from '../support/errors.ts';
import { checkWritable } from '../support/files.ts';
import { type RunArguments, repeatCommand, targetOf } from './run-flags.ts';

const LOG = 'target.log';
const GENERATED = 'generated';
const REPLAY_ONLY = ['dialect', 'claim', 'shard', 'upstream-port'] as const;

interface Caller extends Pick<RunOptions, 'signal'> {
  /** Of the selected cases, only these are run. */
  ids?: readonly string[];
  /** Called once the flags are known to be sound. It gives the listener for the run's progress. */
  onPlan?(plan: RunPlan, notes: readonly string[]): Promise<RunOptions['onProgress']>;
}

/** What the flags of `run` mean, to the command and to the library. It prints nothing, and writes no report. */
export async function runWithFlags(args: RunArguments, { signal, ids, onPlan }: Caller): Promise<Results> {
  const { out } = args;
  if (out !== undefined) removeReports(out, LOG);
  const target = targetOf(args);
  const stray =
    routeOf(target).delivers === 'prompts' && REPLAY_ONLY.find((name) => args[name] !== undefined);
  if (stray)
    throw new CallproofError('usage', `--${stray} is for replays, so it cannot go with --via ${target.via}.`);
  const runLogged = async (logPath: string): Promise<Results> => {
    const needsChoice = (args.tools ?? target.like ?? target.chat_template) !== undefined;
    const { notes = [], ...chosen } = needsChoice
      ? await (await import('../run/generated-cases.ts')).chooseCases(
          { ...args, target },
          join(dirname(logPath), GENERATED),
        )
      : {};
    const plan = planRun({ ...args, ...chosen, target, updateBaseline: args['update-baseline'] });
    mkdirSync(dirname(logPath), { recursive: true });
    return plan.run(
      {
        logPath,
        signal,
        commandFor: (repeated, borrowed) => repeatCommand(args, repeated, borrowed),
        onProgress: await onPlan?.(plan, notes),
      },
      ids,
    );
  };
  if (out === undefined) return withTemporaryLog(runLogged);
  checkWritable(join(out, 'results.json'));
  return runLogged(join(out, LOG));
}
