import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Argv } from 'yargs';
import { loadCorpus } from '../corpus/load-corpus.ts';
import { choosePersona, personasByDialect } from '../routes/puppet/personas.ts';
import { withoutIdlePlugin } from '../routes/puppet/plugin.ts';
import { writeReproduction } from '../routes/puppet/reproduction/write-reproduction.ts';
import { apiKeyFor } from '../routes/target/endpoint.ts';
import type { TargetSettings } from '../routes/target/settings.ts';
import { DEFAULT_SEED } from '../run/plan.ts';
import { runCorpus } from '../run/replay/replay.ts';
import { didYouMean } from '../support/did-you-mean.ts';
import { CallproofError, cannotWrite } from '../support/errors.ts';
import { printable } from '../support/text.ts';
import { TEXT } from './flags.ts';
import { stopSignal } from './process.ts';
import { type RunArguments, runOptions, targetOf } from './run-flags.ts';

interface ReproduceArguments extends RunArguments {
  case: string;
}

export function builder(yargs: Argv): Argv {
  return yargs
    .positional('case', { type: 'string', demandOption: true, describe: 'The id of the case' })
    .options(runOptions())
    .options({
      corpus: { ...TEXT, describe: 'The folder of cases, if not the built-in one' },
      out: { ...TEXT, default: 'callproof-reproduction', describe: 'The folder to write' },
    })
    .example(
      '$0 reproduce qwen3-xml/leading-space-in-value --target llama-server',
      'Write a one-case model, scripts and a bug report',
    );
}

export async function handler(args: ReproduceArguments): Promise<void> {
  const target = startedPuppetTarget(args);
  const corpus = loadCorpus(args.corpus);
  const testCase = corpus.entries
    .find(({ id, aliases }) => id === args.case || aliases.includes(args.case))
    ?.read();
  if (!testCase) {
    const suggestion = didYouMean(
      args.case,
      corpus.entries.map(({ id }) => id),
    );
    throw new CallproofError('usage', `There is no case "${args.case}".${suggestion}`);
  }
  checkIsFree(args.out);

  const scratch = mkdtempSync(join(tmpdir(), 'callproof-'));
  const settings = {
    target,
    corpus,
    cases: [testCase],
    dialects: corpus.dialects,
    seed: DEFAULT_SEED,
    apiKey: apiKeyFor(target),
    logPath: join(scratch, 'target.log'),
  };
  const results = await runCorpus({ ...settings, api: args.api, signal: stopSignal() }).finally(() =>
    rmSync(scratch, { recursive: true, force: true }),
  );
  const [result] = results.cases;
  const personas = (await personasByDialect(settings)).get(testCase.dialect) ?? [];
  const persona = choosePersona(testCase, personas, target.puppet ?? {});
  if (!result?.findings.length || typeof persona === 'string') {
    const why = results.problems[0] ?? result?.reason ?? 'it passed';
    throw new CallproofError('setup', `${testCase.id} gave nothing to reproduce: ${why}`);
  }

  try {
    mkdirSync(args.out, { recursive: true });
    writeReproduction(args.out, { target, testCase, persona, results, result });
  } catch (error) {
    throw cannotWrite(args.out, error);
  }
  process.stdout.write(
    printable(`Wrote ${join(args.out, 'README.md')}, with the model and scripts beside it.\n`),
  );
}

function startedPuppetTarget(args: ReproduceArguments): TargetSettings {
  const advice = "reproduce starts an inference server: give --target PRESET, or --start 'COMMAND'.";
  if (args.target === undefined && args.start === undefined) throw new CallproofError('usage', advice);
  const target = targetOf({ ...args, via: args.target === undefined ? 'puppet' : undefined });

  if (target.via !== 'puppet' || target.start === undefined) throw new CallproofError('usage', advice);
  return withoutIdlePlugin(target);
}

// It writes a README.md, which must not replace someone's own.
function checkIsFree(folder: string): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (folder === '' || (stats && (!stats.isDirectory() || readdirSync(folder).length > 0))) {
    throw new CallproofError('usage', `${folder} is in use. Give --out a new or empty folder.`);
  }
}
