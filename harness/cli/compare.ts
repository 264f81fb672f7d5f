import type { CommandModule } from 'yargs';
import { TEXT } from './option-types.ts';

export interface CompareArguments {
  runs: string[];
  'fail-on-regression'?: boolean;
  out: string;
}

export const compareCommand: CommandModule<object, CompareArguments> = {
  command: 'compare <runs..>',
  describe: 'Set runs side by side, in one page and a Markdown summary',
  builder: (yargs) =>
    yargs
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
      .example('$0 compare before.json after.json --fail-on-regression', 'Guard an upgrade in CI'),
  handler: async (args) => (await import('./compare-action.ts')).compareAction(args),
};
