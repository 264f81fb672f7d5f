import type { Argv } from 'yargs';
import { BUILT_IN_CORPUS } from '../corpus/dialect.ts';
import { counted } from '../report/wording.ts';
import { CallproofError } from '../support/errors.ts';
import { printable } from '../support/text.ts';
import { validateFiles } from '../validate/validate-files.ts';
import { EXIT_CODES, printError, printOut } from './process.ts';

interface ValidateArguments {
  paths?: string[];
}

export function builder(yargs: Argv): Argv {
  return yargs
    .positional('paths', {
      type: 'string',
      array: true,
      defaultDescription: 'the built-in corpus',
      describe: 'Files or folders',
    })
    .example('$0 validate callproof-cases', 'Check what record saved')
    .example('$0 validate corpus/hermes/my-case.yaml', 'Check one case, also against the built-in ones');
}

export function handler({ paths = [] }: ValidateArguments): void {
  const { counts, problems } = validateFiles(paths.length > 0 ? paths : [BUILT_IN_CORPUS]);
  const checked = Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? counted(count, kind) : []));
  if (checked.length === 0) {
    throw new CallproofError('file', `${paths.join(', ')}: no .yaml or .json files to check.`);
  }
  for (const problem of problems) printError(`${printable(problem)}\n`);
  const standing = problems.length > 0 ? counted(problems.length, 'problem') : 'No problems';
  printOut(`${standing} in ${checked.join(', ')}.\n`);
  process.exitCode = problems.length > 0 ? EXIT_CODES.failed : EXIT_CODES.passed;
}
