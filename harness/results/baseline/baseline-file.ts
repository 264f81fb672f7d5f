import { existsSync } from 'node:fs';
import { stringify } from 'yaml';
import { dataFileReader } from '../../support/data-file.ts';
import { CallproofError } from '../../support/errors.ts';
import { writeAtomically } from '../../support/files.ts';
import { type Group, groupBy } from '../../support/group-by.ts';
import type { Fitting } from '../../support/schema-checker.ts';
import type { BaselineEntry } from '../format.ts';
import { BASELINE_SCHEMA } from './baseline.schema.ts';

export interface Baseline {
  /** One for each case glob, also where the file lists several under one reason. */
  failures: BaselineEntry[];
  /** The cases that were judged, so that one which turns into a skip is noticed. */
  judged: string[];
}

type WrittenBaseline = Fitting<typeof BASELINE_SCHEMA>;
type WrittenEntry = NonNullable<WrittenBaseline['failures']>[number];

const readBaselineFile = dataFileReader<WrittenBaseline>(BASELINE_SCHEMA);

export function readBaseline(path: string, mayBeMissing: boolean): Baseline {
  if (!existsSync(path)) {
    if (mayBeMissing) return { failures: [], judged: [] };
    throw new CallproofError('file', `${path}: no such file. Add --update-baseline to write it.`);
  }
  const { failures, judged } = readBaselineFile(path).value;
  return {
    failures: (failures ?? []).flatMap((entry) =>
      [entry.case].flat().map((glob) => ({ ...entry, case: glob })),
    ),
    judged: judged ?? [],
  };
}

export function writeBaseline(path: string, { failures, judged }: Baseline): void {
  const groups = groupBy(failures, ({ rule, mode, reason, flaky }) =>
    JSON.stringify([rule, mode, reason, flaky]),
  );
  const content = { version: 1, failures: groups.map(writtenEntry), judged };
  const text = /\.json$/i.test(path)
    ? `${JSON.stringify(content, null, 2)}\n`
    : stringify(content, { lineWidth: 0 });
  writeAtomically(path, [text]);
}

function writtenEntry(alike: Group<BaselineEntry>): WrittenEntry {
  const [{ rule, mode, reason, flaky, case: glob }] = alike;
  return { rule, mode, reason, flaky, case: alike.length === 1 ? glob : alike.map((entry) => entry.case) };
}
