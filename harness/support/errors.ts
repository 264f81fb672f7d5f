/** `usage`: the command line is wrong. `file`: an input file is. `setup`: the target or the machine is. */
type ErrorKind = 'usage' | 'file' | 'setup';

/** A problem that the user can mend. Its message says how, and is shown without a stack trace. */
export class CallproofError extends Error {
  readonly kind: ErrorKind;

  constructor(kind: ErrorKind, message: string) {
    super(message);
    this.name = 'CallproofError';
    this.kind = kind;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function cannotWrite(path: string, cause: unknown): CallproofError {
  return new CallproofError('file', `${path}: cannot be written (${messageOf(cause)})`);
}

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
