import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Case } from '../corpus/case.ts';
import { CASE_EXTENSION } from '../corpus/case-files.ts';
import { caseToYaml } from '../corpus/case-to-yaml.ts';
import { corpusFolderOf } from '../corpus/corpus-folder-of.ts';
import { BUILT_IN_CORPUS, DIALECT_FILE } from '../corpus/load-dialects.ts';
import { apiKeyFor } from '../routes/target/endpoint.ts';
import { bugReport } from '../shrink/bug-report.ts';
import { shrinkCase } from '../shrink/shrink-case.ts';
import { CallproofError, cannotWrite, messageOf } from '../support/errors.ts';
import { writeAtomically } from '../support/files.ts';
import { keysInUrl, redact } from '../support/secrets.ts';
import { printable } from '../support/text.ts';
import { findCase } from './find-case.ts';
import { repeatCommand } from './repeat-command.ts';
import type { ShrinkArguments } from './shrink.ts';
import { stopSignal } from './stop-signal.ts';
import { targetOf } from './target-of.ts';

export async function shrinkAction(args: ShrinkArguments): Promise<void> {
  const target = targetOf({ ...args, out: '' });
  if (target.via === 'live' || (target.via === 'puppet' && target.start === undefined)) {
    throw new CallproofError(
      'usage',
      'Shrinking changes what the model writes, so it needs a scripted model, or a puppet target with --start.',
    );
  }
  const { original, dialects, folder } = findCase(args);
  const out = args.out ?? defaultOut(original, folder);
  if (!/\.ya?ml$/i.test(out) || resolve(out) === resolve(args.case)) {
    throw new CallproofError('usage', '--out must name a .yaml file other than the case itself.');
  }
  const apiKey = apiKeyFor(target);
  const logFolder = mkdtempSync(join(tmpdir(), 'callproof-shrink-'));
  const logPath = join(logFolder, 'target.log');
  const shrunk = await shrinkCase(original, {
    corpus: { entries: [], cases: [original], dialects, hash: '' },
    target,
    api: args.api,
    seed: args.seed,
    strict: args.strict,
    fault: args.fault,
    apiKey,
    logPath,
    signal: stopSignal(),
    onRound: (trials) => process.stderr.isTTY && process.stderr.write(`${trials} trials\r`),
  }).catch((error: unknown) => {
    // The log stays only where the message points to it.
    if (!messageOf(error).includes(logPath)) rmSync(logFolder, { recursive: true, force: true });
    throw error;
  });
  rmSync(logFolder, { recursive: true, force: true });

  try {
    mkdirSync(dirname(out), { recursive: true });
    writeAtomically(out, [caseToYaml(shrunk.testCase)]);
  } catch (error) {
    throw cannotWrite(out, error);
  }
  const corpus = corpusFolderOf(out) ?? dirname(out);
  const command = repeatCommand(
    { ...args, out, corpus },
    relative(corpus, out).replaceAll(sep, '/').replace(CASE_EXTENSION, ''),
  );
  process.stdout.write(redact(bugReport(shrunk, out, command), [apiKey, ...keysInUrl(target.url)]));
  process.stderr.write(
    printable(`Wrote ${out}. Read the report before you post it: it shows the request and your command.\n`),
  );
}

/** A case in a user's own dialect can run only beside that dialect's file. */
function defaultOut({ id, dialect }: Case, folder: string | undefined): string {
  const isOwnDialect = folder && !existsSync(join(BUILT_IN_CORPUS, dialect, DIALECT_FILE));
  return isOwnDialect
    ? join(folder, dialect, `${basename(id)}-shrunk.yaml`)
    : join('callproof-shrunk', dialect, `${basename(id)}.yaml`);
}
