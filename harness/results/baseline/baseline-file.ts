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
  /** By API. Each takes the place of the two lists for its API. */
  apis?: Record<string, Baseline>;
}

type WrittenBaseline = Fitting<typeof BASELINE_SCHEMA>;
type WrittenSection = Pick<WrittenBaseline, 'failures' | 'judged'>;
type WrittenEntry = NonNullable<WrittenBaseline['failures']>[number];

const readBaselineFile = dataFileReader<WrittenBaseline>(BASELINE_SCHEMA);

export function readBaseline(path: string, mayBeMissing: boolean): Baseline {
  if (!existsSync(path)) {
    if (mayBeMissing) return { failures: [], judged: [] };
    throw new CallproofError('file', `${path}: no such file. Add --update-baseline to write it.`);
  }
  const { apis, ...lists } = readBaselineFile(path).value;
  return { ...readSection(lists), ...(apis && { apis: mapSections(apis, readSection) }) };
}

function mapSections<From, To>(apis: Record<string, From>, map: (section: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(apis).map(([api, section]) => [api, map(section)]));
}

function readSection({ failures, judged }: WrittenSection): Baseline {
  return {
    failures: (failures ?? []).flatMap(({ rule, ...entry }) =>
      [entry.case].flat().map((glob) => ({ ...entry, ...rulesOfEntry([rule].flat()), case: glob })),
    ),
    judged: judged ?? [],
  };
}

export function rulesOfEntry(rules: string[]): Pick<BaselineEntry, 'rule' | 'rules'> {
  return { rule: rules[0] ?? '', ...(rules.length > 1 && { rules }) };
}

/** Joins again what the file has as one entry. */
export function asWritten(entries: readonly BaselineEntry[]): Group<BaselineEntry>[] {
  return groupBy(entries, ({ api, rule, rules, mode, dialect, reason, flaky }) =>
    JSON.stringify([api, rules ?? rule, mode, dialect, reason, flaky]),
  );
}

export function writeBaseline(path: string, baseline: Baseline): void {
  const { failures, judged, apis } = baseline;
  const hasLists = !apis || failures.length + judged.length > 0;
  const content = {
    version: 1,
    ...(hasLists && writtenSection(baseline)),
    apis: apis && mapSections(apis, writtenSection),
  };
  const text = /\.json$/i.test(path)
    ? `${JSON.stringify(content, null, 2)}\n`
    : stringify(content, { lineWidth: 0, aliasDuplicateObjects: false });
  writeAtomically(path, [text]);
}

function writtenSection({ failures, judged }: Baseline): WrittenSection {
  return { failures: asWritten(failures).map(writtenEntry), judged };
}

function writtenEntry(alike: Group<BaselineEntry>): WrittenEntry {
  const [{ rule, rules, mode, dialect, reason, flaky, case: glob }] = alike;
  return {
    reason,
    rule: rules ?? rule,
    mode,
    dialect,
    flaky,
    case: alike.length === 1 ? glob : alike.map((entry) => entry.case),
  };
}
