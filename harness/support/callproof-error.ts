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
