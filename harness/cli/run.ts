import type { Argv } from 'yargs';
import { createProgress } from '../report/progress.ts';
import { oneLine } from '../report/wording.ts';
import { printOut, stopSignal } from './process.ts';
import { reportResults } from './report-results.ts';
import { RUN_OPTIONS, type RunArguments } from './run-flags.ts';
import { runWithFlags } from './run-with-flags.ts';

const MANY_CASES = 5000;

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
    .example(
      '$0 run --target llama-server --like model.gguf',
      "Test it on that model's template, known or new",
    )
    .example('$0 run --target proxy.yaml --baseline known.yaml', 'Fail only on what is new');
}

export async function handler(args: RunArguments & { out: string }): Promise<void> {
  let progress: ReturnType<typeof createProgress> | undefined;
  const results = await runWithFlags(args, {
    signal: stopSignal(),
    async onPlan({ ids, unit }, notes) {
      for (const note of notes) printOut(`${oneLine(note)}\n`);
      // V8 lets the heap grow to four times what is live. A changed flag voids all cached code, so small runs keep it.
      if (ids.length > MANY_CASES) (await import('node:v8')).setFlagsFromString('--heap-growing-percent=50');
      progress = createProgress(printOut, process.stdout.isTTY === true, unit);
      return (latest, done, total) => progress?.update(done, total, latest);
    },
  }).finally(() => progress?.finish());
  reportResults(results, args.out);
}
