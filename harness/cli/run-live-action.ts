import { loadDialects } from '../corpus/load-dialects.ts';
import { loadScenarios, selectScenarios } from '../corpus/scenario.ts';
import { createProgress } from '../report/progress.ts';
import { baselineSettler } from '../results/baseline/apply-baseline.ts';
import { gradingOf } from '../results/grading.ts';
import type { TargetSettings } from '../routes/target/settings.ts';
import { type LiveOptions, runLive } from '../run/live/live.ts';
import { CallproofError } from '../support/errors.ts';
import { repeatCommand } from './repeat-command.ts';
import { reportResults } from './report-results.ts';
import type { RunArguments } from './run.ts';

const REPLAY_ONLY = ['dialect', 'claim', 'shard', 'upstream-port'] as const;

/** `prepare` touches the output folder and takes over the signals, so it waits until the inputs are found sound. */
export async function runLiveAction(
  args: RunArguments,
  target: TargetSettings,
  prepare: () => Pick<LiveOptions, 'apiKey' | 'logPath' | 'signal'>,
): Promise<void> {
  const stray = REPLAY_ONLY.find((name) => args[name] !== undefined);
  if (stray) throw new CallproofError('usage', `--${stray} is for replays, so it cannot go with --via live.`);
  const corpus = loadScenarios(args.corpus);
  const scenarios = selectScenarios(corpus.all, args.only);
  const settle = baselineSettler(args.baseline, args['update-baseline'] === true);

  const progress = createProgress(
    (text) => process.stdout.write(text),
    process.stdout.isTTY === true,
    'trials',
  );
  const unsettled = await runLive({
    corpus,
    scenarios,
    dialects: loadDialects(args.corpus),
    target,
    api: args.api,
    seed: args.seed,
    grading: gradingOf(args.strict, target.rules),
    ...prepare(),
    commandFor: (id) => repeatCommand(args, id),
    onTrial: ({ verdict }, done, total) =>
      progress.update(done, total, { verdict, findings: [], relayed: false }),
  }).finally(() => progress.finish());

  reportResults(settle(unsettled, corpus.all), args.out);
}
