import { BUILT_IN_CORPUS } from '../corpus/load-dialects.ts';
import { counted } from '../report/wording.ts';
import { CallproofError } from '../support/errors.ts';
import { printable } from '../support/text.ts';
import { validateFiles } from '../validate/validate-files.ts';
import { EXIT_CODES } from './exit-codes.ts';
import type { ValidateArguments } from './validate.ts';

export function validateAction({ paths = [] }: ValidateArguments): void {
  const { counts, problems } = validateFiles(paths.length > 0 ? paths : [BUILT_IN_CORPUS]);
  const checked = Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? counted(count, kind) : []));
  if (checked.length === 0) {
    throw new CallproofError('file', `${paths.join(', ')}: no .yaml or .json files to check.`);
  }
  for (const problem of problems) process.stderr.write(`${printable(problem)}\n`);
  const standing = problems.length > 0 ? counted(problems.length, 'problem') : 'No problems';
  process.stdout.write(`${standing} in ${checked.join(', ')}.\n`);
  process.exitCode = problems.length > 0 ? EXIT_CODES.failed : EXIT_CODES.passed;
}
