import { CallproofError, messageOf } from './callproof-error.ts';

export function cannotWrite(path: string, cause: unknown): CallproofError {
  return new CallproofError('file', `${path}: cannot be written (${messageOf(cause)})`);
}
