import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Argv } from 'yargs';
import type { Case } from '../corpus/case.ts';
import { CASE_EXTENSION, corpusFolderOf } from '../corpus/case-files.ts';
import { BUILT_IN_CORPUS, corpusFolders, DIALECT_FILE, type Folders } from '../corpus/dialect.ts';
import { findCase } from '../corpus/load-corpus.ts';
import { caseToYaml } from '../corpus/write-case.ts';
import { apiKeyFor, targetSecrets } from '../routes/target/endpoint.ts';
import { checkRunSettings } from '../run/plan.ts';
import { bugReport } from '../shrink/bug-report.ts';
import { shrinkCase } from '../shrink/shrink-case.ts';
import { CallproofError, messageOf } from '../support/errors.ts';
import { checkWritable, saveOrRescue, writeAtomically } from '../support/files.ts';
import { redact } from '../support/secrets.ts';
import { printable } from '../support/text.ts';
import type { ApiName } from '../wire/apis.ts';
import { BORROWED_DIALECT, TEXT } from './flags.ts';
import { printError, printOut, stopSignal } from './process.ts';
import { RUN_OPTIONS, type RunArguments, repeatCommand, runOptions, targetOf } from './run-flags.ts';

interface ShrinkArguments extends Omit<RunArguments, 'out' | 'dialect'> {
  dialect?: string;
  api: ApiName;
  case: string;
  out?: string;
}

export function builder(yargs: Argv): Argv {
  return yargs
    .positional('case', {
      type: 'string',
      demandOption: true,
      describe: 'A case file, or the id of a case',
    })
    .options(runOptions('via', 'url', 'upstream-port', 'fault', 'seed', 'strict'))
    .options({
      corpus: {
        ...RUN_OPTIONS.corpus,
        describe: 'The folder in which to look for the id, and for dialects',
      },
      dialect: { ...BORROWED_DIALECT, group: RUN_OPTIONS.dialect.group },
      out: {
        ...TEXT,
        group: RUN_OPTIONS.out.group,
        defaultDescription: 'callproof-shrunk/DIALECT/NAME.yaml',
        describe: 'The file for the shrunk case',
      },
    })
    .example('$0 shrink hermes/parallel-calls --fault tool-call/id-present', 'Try it on a seeded fault')
    .example('$0 shrink my-case.yaml --target llama-server > report.md', 'Write a report for a real server');
}

export async function handler(args: ShrinkArguments): Promise<void> {
  const target = targetOf(args);
  checkRunSettings({ ...args, target, dialect: undefined });
  if (target.via === 'live' || (target.via === 'puppet' && target.start === undefined)) {
    throw new CallproofError(
      'usage',
      'Shrinking changes what the model writes, so it needs a scripted model, or a puppet target with --start.',
    );
  }
  const { testCase: original, corpus } = findCase(args.case, args.corpus, args.dialect);
  const out = args.out ?? defaultOut(original, args.corpus ?? corpusFolderOf(args.case));
  if (!/\.ya?ml$/i.test(out) || resolve(out) === resolve(args.case)) {
    throw new CallproofError('usage', '--out must name a .yaml file other than the case itself.');
  }
  checkWritable(out);
  const apiKey = apiKeyFor(target);
  const logFolder = mkdtempSync(join(tmpdir(), 'callproof-shrink-'));
  const logPath = join(logFolder, 'target.log');
  const shrunk = await shrinkCase(original, {
    corpus,
    target,
    api: args.api,
    seed: args.seed,
    strict: args.strict,
    fault: args.fault,
    apiKey,
    logPath,
    signal: stopSignal(),
    onRound: (trials) => process.stderr.isTTY && printError(`${trials} trials\r`),
  }).catch((error: unknown) => {
    // The log stays only where the message points to it.
    if (!messageOf(error).includes(logPath)) rmSync(logFolder, { recursive: true, force: true });
    throw error;
  });
  rmSync(logFolder, { recursive: true, force: true });

  const { problem } = saveOrRescue(out, (path) => writeAtomically(path, [caseToYaml(shrunk.testCase)]));
  const folder = corpusFolderOf(out) ?? dirname(out);
  const command = repeatCommand(
    { ...args, out, corpus: [folder], dialect: undefined },
    [relative(folder, out).replaceAll(sep, '/').replace(CASE_EXTENSION, '')],
    original.borrows && shrunk.testCase.dialect,
  );
  printOut(redact(bugReport(shrunk, out, command), targetSecrets({ target, apiKey })));
  if (problem) throw new CallproofError('file', problem);
  printError(
    printable(`Wrote ${out}. Read the report before you post it: it shows the request and your command.\n`),
  );
}

/** A case in a user's own dialect can run only beside that dialect's file. */
function defaultOut({ id, dialect }: Case, named?: Folders): string {
  const folder = corpusFolders(named).find((one) => existsSync(join(one, dialect, DIALECT_FILE)));
  const isOwnDialect = folder && !existsSync(join(BUILT_IN_CORPUS, dialect, DIALECT_FILE));
  return isOwnDialect
    ? join(folder, dialect, `${basename(id)}-shrunk.yaml`)
    : join('callproof-shrunk', dialect, `${basename(id)}.yaml`);
}
