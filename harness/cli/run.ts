import type { Argv } from 'yargs';
import { createProgress } from '../report/progress.ts';
import { oneLine } from '../report/wording.ts';
import type { Results } from '../results/format.ts';
import { printOut, stopSignal } from './process.ts';
import { reportResults } from './report-results.ts';
import { RUN_OPTIONS, type RunArguments } from './run-flags.ts';
import { runWithFlags } from './run-with-flags.ts';

const MANY_CASES = 5000;

export function builder(yargs: Argv): Argv {
  return yargs
    .options(RUN_OPTIONS)
    .option('watch', {
      type: 'array',
      string: true,
      defaultDescription: 'the current folder',
      describe: "Run again when a case changes, or the target's source in these paths",
    })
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
    .example(
      '$0 run --target llama-server --like model.gguf',
      "Test it on that model's template, known or new",
    )
    .example('$0 run --target proxy.yaml --baseline known.yaml', 'Fail only on what is new');
}

export async function handler(args: RunArguments & { out: string; watch?: string[] }): Promise<void> {
  const { watch } = args;
  if (watch === undefined) return reportResults(await runWithProgress(args, stopSignal()), args.out);
  await (await import('./watch.ts')).runOnChanges({ ...args, watch }, runWithProgress, stopSignal());
}

function runWithProgress(
  args: RunArguments,
  signal: AbortSignal,
  only?: readonly string[],
): Promise<Results> {
  let progress: ReturnType<typeof createProgress> | undefined;
  return runWithFlags(args, {
    signal,
    ids: only,
    async onPlan({ ids, unit }, notes) {
      for (const note of notes) printOut(`${oneLine(note)}\n`);
      // V8 lets the heap grow to four times what is live. A changed flag voids all cached code, so small runs keep it.
      if (ids.length > MANY_CASES) (await import('node:v8')).setFlagsFromString('--heap-growing-percent=50');
      progress = createProgress(printOut, process.stdout.isTTY === true, unit);
      return (latest, done, total) => progress?.update(done, total, latest);
    },
  }).finally(() => progress?.finish());
}
