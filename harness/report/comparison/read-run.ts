import type { Results } from '../../results/format.ts';
import { notResults, readResultsJson } from '../../results/read-results.ts';
import { RESULTS_SCHEMA } from '../../results/results.schema.ts';
import { CallproofError } from '../../support/errors.ts';
import { isObject } from '../../support/json.ts';
import { schemaChecker } from '../../support/schema-checker.ts';
import compactSchema from './compact.schema.json' with { type: 'json' };
import { type CompactResults, expandCompact, unpackDetails } from './compact-results.ts';
import { type Digest, digestOf } from './digest.ts';

const checkFull = schemaChecker(RESULTS_SCHEMA);
const checkCompact = schemaChecker({
  ...RESULTS_SCHEMA,
  required: [
    ...RESULTS_SCHEMA.required.filter((name) => name !== 'cases' && name !== 'markers'),
    ...compactSchema.required,
  ],
  properties: { ...RESULTS_SCHEMA.properties, ...compactSchema.properties },
});

/** Reads full or compact results. */
export function readRun(path: string): Digest {
  const written = readResultsJson(path);
  const isCompact = isObject(written) && 'groups' in written;
  const value = isCompact ? unpackDetails(written) : written;
  if (value === undefined) throw notResults(path, 'its moreDetails cannot be unpacked');
  if (isObject(value) && typeof value.version === 'number' && value.version > 1) {
    throw new CallproofError(
      'file',
      `${path}: its format, version ${value.version}, needs a newer callproof.`,
    );
  }
  const problem = (isCompact ? checkCompact : checkFull)(value);
  if (problem) throw notResults(path, problem.message);

  const digest = isCompact ? expandCompact(value as unknown as CompactResults) : digestOf(value as Results);
  const seen = new Set<string>();
  const repeated = digest.entries.find(({ id }) => seen.size === seen.add(id).size);
  if (repeated) throw notResults(path, `it has the case ${repeated.id} twice`);
  return digest;
}
