import { CallproofError } from '../support/callproof-error.ts';
import { parseJson } from '../support/json.ts';
import { readFileAsUtf8 } from '../support/read-file.ts';
import { schemaChecker } from '../support/schema-checker.ts';
import schema from './results.schema.json' with { type: 'json' };
import type { Results } from './results.ts';

// Just under the longest string.
const MAX_BYTES = 500 * 2 ** 20;

const check = schemaChecker(schema);

export function readResults(path: string): Results {
  const value = readResultsJson(path);
  const problem = check(value);
  if (problem) throw notResults(path, problem.message);
  return value as Results;
}

/** The file's value, not yet checked against a schema. */
export function readResultsJson(path: string): unknown {
  const value = parseJson(readFileAsUtf8(path, MAX_BYTES).toString());
  if (value === undefined) throw notResults(path, 'it is not JSON');
  return value;
}

export function notResults(path: string, problem: string): CallproofError {
  return new CallproofError('file', `${path}: not the results.json of a run (${problem}).`);
}
