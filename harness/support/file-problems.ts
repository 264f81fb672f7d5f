import { CallproofError } from './callproof-error.ts';

const MOST_SHOWN = 20;

/** Everything that is wrong with some files, so that their author need not find it out one run at a time. */
export class FileProblems extends CallproofError {
  /** Each begins with its file, and its line where there is one. */
  readonly problems: readonly string[];

  constructor(problems: readonly string[]) {
    const more = problems.length > MOST_SHOWN ? [`… and ${problems.length - MOST_SHOWN} more.`] : [];
    super('file', [...problems.slice(0, MOST_SHOWN), ...more].join('\n'));
    this.problems = problems;
  }
}

/** The problems that an error reports. Any error that is not the user's to mend is thrown on. */
export function problemsIn(error: unknown): readonly string[] {
  if (error instanceof FileProblems) return error.problems;
  if (error instanceof CallproofError) return [error.message];
  throw error;
}
