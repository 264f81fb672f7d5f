import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import colours from 'picocolors';
import { loadCorpus } from '../corpus/load-corpus.ts';
import { createProgress } from '../report/progress.ts';
import { terminalReport } from '../report/terminal-report.ts';
import { writeReports } from '../report/write-reports.ts';
import { apiKeyFor } from '../routes/target/api-key-for.ts';
import { readTarget } from '../routes/target/read-target.ts';
import type { TargetSettings } from '../routes/target/target-settings.ts';
import { baselineSettler } from '../run/baseline/baseline-settler.ts';
import { runCorpus } from '../run/run-corpus.ts';
import { selectCases } from '../run/select-cases.ts';
import { takeShard } from '../run/shards/take-shard.ts';
import { CallproofError, messageOf } from '../support/callproof-error.ts';
import { EXIT_CODES } from './exit-codes.ts';
import { liveSettingsOf } from './live-options.ts';
import { repeatCommand } from './repeat-command.ts';
import type { RunArguments } from './run.ts';
import { stopSignal } from './stop-signal.ts';

export async function runAction(args: RunArguments): Promise<void> {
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

  const results = settle(unsettled, corpus.entries);
  const reportPath = writeReports(results, args.out);
  process.stdout.write(terminalReport(results, { reportPath, colour: colours.isColorSupported }));
  process.exitCode = EXIT_CODES[results.status];
}

/** The target that the flags and the target file describe together. */
export function targetOf(args: RunArguments): TargetSettings {
  const { via, url, start, model, timeout, like, claim: claims, 'upstream-port': upstream_port } = args;
  const puppetFlags = { like, chat_template: args['chat-template'], model_format: args['model-format'] };
  const target = readTarget(args.target, {
    via,
    url,
    start,
    model,
    timeout,
    claims,
    upstream_port,
    ...puppetFlags,
    ...liveSettingsOf(args),
  });
  checkCombination(args, target);
  return target;
}

function checkCombination(args: RunArguments, target: TargetSettings): void {
  if (args['update-baseline'] && args.baseline === undefined) {
    throw new CallproofError('usage', '--update-baseline needs --baseline FILE, the file to write.');
  }
  if (args['update-baseline'] && args.shard !== undefined) {
    throw new CallproofError(
      'usage',
      'A shard sees only part of a run. Give --update-baseline to callproof merge.',
    );
  }
  if (args.fault !== undefined && (target.via ?? 'reference') !== 'reference') {
    throw new CallproofError('usage', '--fault changes the reference, so it cannot go with another target.');
  }
  if (target.via === 'adapter' && args.api !== 'chat') {
    throw new CallproofError('usage', 'An adapter is no server, so --api does not apply to it.');
  }
  if (!Number.isSafeInteger(args.seed)) throw new CallproofError('usage', '--seed must be a whole number.');
}

/** Returns the path for the target's log. A folder that cannot be written is better found before the run. */
function prepareFolder(folder: string): string {
  const logPath = join(folder, 'target.log');
  try {
    mkdirSync(folder, { recursive: true });
    rmSync(logPath, { force: true });
  } catch (error) {
    throw new CallproofError('file', `${folder}: cannot be written (${messageOf(error)})`);
  }
  return logPath;
}
