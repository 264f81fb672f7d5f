import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Argv } from 'yargs';
import { findCase } from '../corpus/load-corpus.ts';
import { choosePersona, personasByDialect, spokenCase } from '../routes/puppet/personas.ts';
import { withoutIdlePlugin } from '../routes/puppet/plugin.ts';
import { writeReproduction } from '../routes/puppet/reproduction/write-reproduction.ts';
import { apiKeyFor } from '../routes/target/endpoint.ts';
import type { TargetSettings } from '../routes/target/settings.ts';
import { DEFAULT_SEED } from '../run/plan.ts';
import { runCorpus } from '../run/replay/replay.ts';
import { CallproofError } from '../support/errors.ts';
import { checkWritable, saveOrRescue } from '../support/files.ts';
import { printable } from '../support/text.ts';
import type { ApiName } from '../wire/apis.ts';
import { BORROWED_DIALECT, REPEATED, TEXT } from './flags.ts';
import { printOut, stopSignal } from './process.ts';
import { type RunArguments, runOptions, targetOf } from './run-flags.ts';

interface ReproduceArguments extends Omit<RunArguments, 'dialect'> {
  dialect?: string;
  api: ApiName;
  out: string;
  case: string;
}

export function builder(yargs: Argv): Argv {
  return yargs
    .positional('case', { type: 'string', demandOption: true, describe: 'A case file, or the id of a case' })
    .options(runOptions())
    .options({
      corpus: { ...REPEATED, describe: 'The folder of cases, if not the built-in one' },
      dialect: BORROWED_DIALECT,
      out: { ...TEXT, default: 'callproof-reproduction', describe: 'The folder to write' },
    })
    .example(
      '$0 reproduce qwen3-xml/leading-space-in-value --target llama-server',
      'Write a one-case model, scripts and a bug report',
    );
}

export async function handler(args: ReproduceArguments): Promise<void> {
  const target = startedPuppetTarget(args);
  const { testCase, corpus } = findCase(args.case, args.corpus, args.dialect);
  checkIsFree(args.out);
  checkWritable(join(args.out, 'README.md'));

  const scratch = mkdtempSync(join(tmpdir(), 'callproof-'));
  const settings = {
    target,
    corpus,
    cases: [testCase],
    dialects: corpus.dialects,
    seed: DEFAULT_SEED,
    api: args.api,
    apiKey: apiKeyFor(target),
    logPath: join(scratch, 'target.log'),
  };
  const results = await runCorpus({ ...settings, signal: stopSignal() }).finally(() =>
    rmSync(scratch, { recursive: true, force: true }),
  );
  const [result] = results.cases;
  const dialect = result?.dialect ?? testCase.dialect;
  const personas = (await personasByDialect(settings)).get(dialect) ?? [];
  const spoken = spokenCase({ ...testCase, dialect }, personas, target.puppet ?? {});
  const persona = choosePersona(spoken, personas, target.puppet ?? {});
  if (!result?.findings.length || typeof persona === 'string') {
    const why = results.problems[0] ?? result?.reason ?? 'it passed';
    throw new CallproofError('setup', `${testCase.id} gave nothing to reproduce: ${why}`);
  }

  const { problem } = saveOrRescue(args.out, (folder) =>
    writeReproduction(folder, { target, testCase: spoken, persona, results, result }),
  );
  if (problem) throw new CallproofError('file', problem);
  printOut(printable(`Wrote ${join(args.out, 'README.md')}, with the model and scripts beside it.\n`));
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
