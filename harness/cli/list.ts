import type { Argv, CommandModule } from 'yargs';
import { LIST, TEXT } from './option-types.ts';

const KINDS = ['cases', 'scenarios', 'rules', 'dialects', 'presets', 'faults'] as const;

export interface ListArguments {
  kind: (typeof KINDS)[number];
  corpus?: string;
  dialect?: string[];
  only?: string[];
  json?: boolean;
}

export const listCommand: CommandModule<object, ListArguments> = {
  command: 'list [kind]',
  describe: 'Show the cases, scenarios, rules, dialects, presets or faults',
  builder: (yargs) =>
    yargs
      .positional('kind', { choices: KINDS, default: 'cases', describe: 'What to show' })
      .options({
        corpus: { ...TEXT, describe: 'A folder of cases and dialects of your own' },
        dialect: { ...LIST, describe: "Only these dialects' cases" },
        only: { ...LIST, describe: 'Only the cases or scenarios whose id matches one of these globs' },
        json: { type: 'boolean', describe: 'Print a JSON array' },
      })
      .example('$0 list cases --dialect hermes', 'What run --dialect hermes would replay')
      .example('$0 list rules', 'The ids for baselines and target files')
      .example('$0 list dialects --json', 'The dialects, for a script') as unknown as Argv<ListArguments>,
  handler: async (args) => (await import('./list-action.ts')).listAction(args),
};
