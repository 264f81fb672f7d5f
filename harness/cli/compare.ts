import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Argv } from 'yargs';
import { compareRuns } from '../report/comparison/compare-runs.ts';
import { comparisonHtml } from '../report/comparison/comparison-html.ts';
import { comparisonMarkdown, comparisonText } from '../report/comparison/comparison-text.ts';
import { sharedCases } from '../report/comparison/conclusions.ts';
import { matricesOf } from '../report/comparison/matrices.ts';
import { readRun } from '../report/comparison/read-run.ts';
import { findResults } from '../results/read-results.ts';
import { CallproofError, messageOf } from '../support/errors.ts';
import { printable } from '../support/text.ts';
import { TEXT } from './flags.ts';
import { EXIT_CODES, printOut } from './process.ts';

interface CompareArguments {
  runs: string[];
  'fail-on-regression'?: boolean;
  out: string;
}

export function builder(yargs: Argv): Argv {
  return yargs
    .positional('runs', {
      type: 'string',
      array: true,
      demandOption: true,
      describe: 'Their results.json files or report folders, or a folder that holds those folders',
    })
    .options({
      'fail-on-regression': {
        type: 'boolean',
        describe: 'Exit with 1 if the second of two runs has a regression, or no longer judges a case',
      },
      out: {
        ...TEXT,
        default: 'callproof-comparison',
        describe: 'The folder for comparison.html and comparison.md',
      },
    })
    .example('$0 compare vllm/ llama-server/ ollama/', 'Compare three targets')
    .example('$0 compare before.json after.json --fail-on-regression', 'Guard an upgrade in CI');
}

export function handler({ runs, out, 'fail-on-regression': guards = false }: CompareArguments): void {
  const paths = runs.flatMap(findResults);
  if (paths.length < 2) throw new CallproofError('usage', 'Name at least two runs to compare.');
  if (guards && paths.length > 2) {
    throw new CallproofError('usage', '--fail-on-regression takes two runs, the older one first.');
  }
  const comparison = compareRuns(
    paths.map((path) => ({ path, ...readRun(path) })),
    guards,
  );
  const matrices = matricesOf(comparison);
  const files = new Map([
    [join(out, 'comparison.html'), comparisonHtml(comparison, matrices)],
    [join(out, 'comparison.md'), comparisonMarkdown(comparison, matrices)],
  ]);
  try {
    mkdirSync(out, { recursive: true });
    for (const [path, content] of files) writeFileSync(path, content);
  } catch (error) {
    throw new CallproofError(
      'file',
      `Cannot write into ${out} (${messageOf(error)}). Name another folder with --out.`,
    );
  }
  printOut(`${comparisonText(comparison, matrices)}Reports: ${printable([...files.keys()].join(', '))}\n`);

  const { regressions = [], noLongerJudged = [] } = comparison.changes ?? {};
  if (guards && regressions.length + noLongerJudged.length > 0) process.exitCode = EXIT_CODES.failed;
  else if (sharedCases(comparison) === 0) process.exitCode = EXIT_CODES.inconclusive;
}
