import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { loadCorpus } from '../corpus/load-corpus.ts';
import { selectCases } from '../corpus/select-cases.ts';
import { createProgress } from '../report/progress.ts';
import { baselineSettler } from '../results/baseline/apply-baseline.ts';
import { apiKeyFor } from '../routes/target/endpoint.ts';
import { runCorpus } from '../run/loop.ts';
import { takeShard } from '../run/shard.ts';
import { cannotWrite } from '../support/errors.ts';
import { repeatCommand } from './repeat-command.ts';
import { reportResults } from './report-results.ts';
import type { RunArguments } from './run.ts';
import { stopSignal } from './stop-signal.ts';
import { targetOf } from './target-of.ts';

export async function runAction(args: RunArguments): Promise<void> {
  // V8 lets the heap grow to four times what is live, which a large corpus turns into hundreds of megabytes.
  setFlagsFromString('--heap-growing-percent=50');
  const target = targetOf(args);
  if (target.via === 'live') {
    const { runLiveAction } = await import('./run-live-action.ts');
    return runLiveAction(args, target, () => ({
      apiKey: apiKeyFor(target),
      logPath: prepareFolder(args.out),
      signal: stopSignal(),
    }));
  }
  const corpus = loadCorpus(args.corpus);
  const selected = selectCases(corpus, { dialects: args.dialect, only: args.only });
  const { cases, shard } = takeShard(args.shard, selected, corpus, [
    args.fault,
    target.model,
    target.claims,
    target.unsupported,
    target.model_format,
    target.like,
    target.chat_template,
    target.puppet,
  ]);
  const settle = baselineSettler(args.baseline, args['update-baseline'] === true);

  const progress = createProgress((text) => process.stdout.write(text), process.stdout.isTTY === true);
  const unsettled = await runCorpus({
    corpus,
    cases,
    target,
    api: args.api,
    seed: args.seed,
    strict: args.strict,
    shard,
    fault: args.fault,
    apiKey: apiKeyFor(target),
    logPath: prepareFolder(args.out),
    signal: stopSignal(),
    commandFor: (caseId) => repeatCommand(args, caseId),
    onCase: (result, done) => progress.update(done, cases.length, result),
  }).finally(() => progress.finish());

  reportResults(settle(unsettled, corpus.entries), args.out);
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
