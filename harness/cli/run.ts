import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Argv } from 'yargs';
import { createProgress } from '../report/progress.ts';
import { routeOf } from '../routes/routes.ts';
import { planRun } from '../run/plan.ts';
import { CallproofError, cannotWrite } from '../support/errors.ts';
import { stopSignal } from './process.ts';
import { reportResults } from './report-results.ts';
import { RUN_OPTIONS, type RunArguments, repeatCommand, targetOf } from './run-flags.ts';

const REPLAY_ONLY = ['dialect', 'claim', 'shard', 'upstream-port'] as const;

export function builder(yargs: Argv): Argv {
  return yargs
    .options(RUN_OPTIONS)
    .example('$0 run', 'Replay everything through the reference server')
    .example('$0 run --target llama-server --dialect hermes', 'Start llama-server on a puppet and test it')
    .example(
      "$0 run --via gateway --start 'my-proxy --port {port} --upstream {upstream}'",
      'Start a gateway and test it',
    )
    .example(
      '$0 run --via live --url http://127.0.0.1:8080/v1 --repeat 10',
      'Rate a server that has a real model',
    )
    .example("$0 run --via adapter --start 'node my-adapter.mjs'", 'Test a parser library, with no server')
    .example('$0 run --target proxy.yaml --baseline known.yaml', 'Fail only on what is new');
}

export async function handler(args: RunArguments): Promise<void> {
  // V8 lets the heap grow to four times what is live, which a large corpus turns into hundreds of megabytes.
  setFlagsFromString('--heap-growing-percent=50');
  const target = targetOf(args);
  const stray =
    routeOf(target).delivers === 'prompts' && REPLAY_ONLY.find((name) => args[name] !== undefined);
  if (stray)
    throw new CallproofError('usage', `--${stray} is for replays, so it cannot go with --via ${target.via}.`);
  const plan = planRun({ ...args, target, updateBaseline: args['update-baseline'] });
  const progress = createProgress(
    (text) => process.stdout.write(text),
    process.stdout.isTTY === true,
    plan.unit,
  );
  const results = await plan
    .run({
      logPath: prepareFolder(args.out),
      signal: stopSignal(),
      commandFor: (id) => repeatCommand(args, id),
      onProgress: (latest, done, total) => progress.update(done, total, latest),
    })
    .finally(() => progress.finish());
  reportResults(results, args.out);
}

/** Returns the path for the target's log. A folder that cannot be written is better found before the run. */
function prepareFolder(folder: string): string {
  const logPath = join(folder, 'target.log');
  try {
    mkdirSync(folder, { recursive: true });
    rmSync(logPath, { force: true });
  } catch (error) {
    throw cannotWrite(folder, error);
  }
  return logPath;
}
