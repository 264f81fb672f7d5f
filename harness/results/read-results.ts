import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CallproofError } from '../support/errors.ts';
import { readText } from '../support/files.ts';
import { parseJson } from '../support/json.ts';
import { schemaChecker } from '../support/schema-checker.ts';
import type { Results } from './format.ts';
import { RESULTS_SCHEMA } from './results.schema.ts';

// Just under the longest string.
const MAX_BYTES = 500 * 2 ** 20;

const check = schemaChecker(RESULTS_SCHEMA);

export function readResults(path: string): Results {
  const value = readResultsJson(path);
  const problem = check(value);
  if (problem) throw notResults(path, problem.message);
  return value as Results;
}

/** The file's value, not yet checked against a RESULTS_SCHEMA. */
export function readResultsJson(path: string): unknown {
  const value = parseJson(readText(path, MAX_BYTES));
  if (value === undefined) throw notResults(path, 'it is not JSON');
  return value;
}

export function notResults(path: string, problem: string): CallproofError {
  return new CallproofError('file', `${path}: not the results.json of a run (${problem}).`);
}

const FILE = 'results.json';

/** The results files that a path stands for: itself, a report folder's, or those of the report folders in it. */
export function findResults(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  if (existsSync(join(path, FILE))) return [join(path, FILE)];
  const found = readdirSync(path)
    .map((name) => join(path, name, FILE))
    .filter(existsSync);
  if (found.length > 0) return found;
  throw new CallproofError('file', `${path}: there is no ${FILE} in this folder or in those inside it.`);
}
