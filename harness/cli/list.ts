import type { Argv } from 'yargs';
import { loadDialects } from '../corpus/dialect.ts';
import { loadCorpus, selectCases } from '../corpus/load-corpus.ts';
import { loadScenarios, selectScenarios } from '../corpus/scenario.ts';
import { EXPECTATION_SUMMARIES } from '../judge/expect/expectations.ts';
import { severityOf } from '../judge/rule.ts';
import { RULE_DESCRIPTIONS } from '../judge/rule-catalogue.ts';
import { FAULTS } from '../reference/faults/faults.ts';
import { oneLine } from '../report/wording.ts';
import { presetNames, readTarget } from '../routes/read-target.ts';
import { CallproofError } from '../support/errors.ts';
import { LIST, REPEATED } from './flags.ts';
import { printOut } from './process.ts';

const KINDS = ['cases', 'scenarios', 'rules', 'dialects', 'presets', 'faults'] as const;

interface ListArguments {
  kind: (typeof KINDS)[number];
  corpus?: string[];
  dialect?: string[];
  only?: string[];
  json?: boolean;
}

export function builder(yargs: Argv): Argv {
  return yargs
    .positional('kind', { choices: KINDS, default: 'cases', describe: 'What to show' })
    .options({
      corpus: { ...REPEATED, describe: 'A folder of cases and dialects of your own' },
      dialect: { ...LIST, describe: "Only these dialects' cases" },
      only: { ...LIST, describe: 'Only the cases or scenarios whose id matches one of these globs' },
      json: { type: 'boolean', describe: 'Print a JSON array' },
    })
    .example('$0 list cases --dialect hermes', 'What run --dialect hermes would replay')
    .example('$0 list rules', 'The ids for baselines and target files')
    .example('$0 list dialects --json', 'The dialects, for a script');
}

type Row = Record<string, string | readonly string[]>;

const ROWS: Record<ListArguments['kind'], (args: ListArguments) => Row[]> = {
  cases: ({ corpus, dialect, only }) =>
    selectCases(loadCorpus(corpus), { dialects: dialect, only }).map(({ id, level, title }) => ({
      id,
      level,
      title,
    })),
  scenarios: ({ corpus, only }) =>
    selectScenarios(loadScenarios(corpus).all, only).map(({ id, title }) => ({ id, title })),
  rules: () => [
    ...RULE_DESCRIPTIONS.map((rule) => ({
      id: rule.id,
      severity: severityOf(rule),
      statement: rule.statement,
    })),
    ...EXPECTATION_SUMMARIES.map(({ id, statement }) => ({ id, severity: 'error', statement })),
  ],
  dialects: ({ corpus }) =>
    [...(corpus === undefined ? loadDialects() : loadCorpus(corpus).dialects).values()].map(
      ({ name, title }) => ({ name, title }),
    ),
  presets: () =>
    presetNames().map((name) => {
      const { via = 'reference', requires = {} } = readTarget(name, {});
      return { name, via, requires: Object.keys(requires) };
    }),
  faults: () => [...FAULTS].map(([name, { apis, summary }]) => ({ name, apis, summary })),
};

export function handler(args: ListArguments): void {
  if (args.dialect !== undefined && args.kind !== 'cases')
    throw new CallproofError('usage', `--dialect selects cases, not ${args.kind}.`);
  if (args.only !== undefined && args.kind !== 'cases' && args.kind !== 'scenarios')
    throw new CallproofError('usage', `--only selects cases or scenarios, not ${args.kind}.`);
  const rows = ROWS[args.kind](args);
  printOut(args.json ? `${JSON.stringify(rows, null, 2)}\n` : table(rows));
}

function table(rows: readonly Row[]): string {
  const cells = rows.map((row) => Object.values(row).map((value) => oneLine([value].flat().join(', '))));
  const widths = (cells[0] ?? []).map((_cell, column) =>
    cells.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0),
  );
  const lines = cells.map((line) => line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}
