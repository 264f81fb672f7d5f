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
  const value = parseJson(readFileAsUtf8(path, MAX_BYTES).toString());
  const problem = value === undefined ? 'it is not JSON' : check(value)?.message;
  if (problem) throw new CallproofError('file', `${path}: not the results.json of a run (${problem}).`);
  return value as Results;
}
