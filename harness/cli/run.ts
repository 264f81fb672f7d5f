import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Argv } from 'yargs';
import { createProgress } from '../report/progress.ts';
import { removeReports } from '../report/write-reports.ts';
import { routeOf } from '../routes/routes.ts';
import { planRun } from '../run/plan.ts';
import { CallproofError } from '../support/errors.ts';
import { checkWritable } from '../support/files.ts';
import { printOut, stopSignal } from './process.ts';
import { reportResults } from './report-results.ts';
import { RUN_OPTIONS, type RunArguments, repeatCommand, targetOf } from './run-flags.ts';

const LOG = 'target.log';
const MANY_CASES = 5000;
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
  removeReports(args.out, LOG);
  const target = targetOf(args);
  const stray =
    routeOf(target).delivers === 'prompts' && REPLAY_ONLY.find((name) => args[name] !== undefined);
  if (stray)
    throw new CallproofError('usage', `--${stray} is for replays, so it cannot go with --via ${target.via}.`);
  const plan = planRun({ ...args, target, updateBaseline: args['update-baseline'] });
  // V8 lets the heap grow to four times what is live. A changed flag voids all cached code, so small runs keep it.
  if (plan.ids.length > MANY_CASES) (await import('node:v8')).setFlagsFromString('--heap-growing-percent=50');
  checkWritable(join(args.out, 'results.json'));
  mkdirSync(args.out, { recursive: true });
  const progress = createProgress(printOut, process.stdout.isTTY === true, plan.unit);
  const results = await plan
    .run({
      logPath: join(args.out, LOG),
      signal: stopSignal(),
      commandFor: (id, borrowed) => repeatCommand(args, id, borrowed),
      onProgress: (latest, done, total) => progress.update(done, total, latest),
    })
    .finally(() => progress.finish());
  reportResults(results, args.out);
}
