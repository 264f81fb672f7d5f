import type { Argv, CommandModule } from 'yargs';
import { TEXT } from './option-types.ts';

export interface ImportArguments {
  paths: string[];
  out: string;
}

export const importCommand: CommandModule<object, ImportArguments> = {
  command: 'import <paths..>',
  describe: "Convert canitoolcall's fixtures into cases of your own",
  builder: (yargs) =>
    yargs
      .positional('paths', { type: 'string', array: true, describe: 'JSONL files, or folders of them' })
      .options({
        out: { ...TEXT, demandOption: true, describe: 'The corpus folder to write into' },
      })
      .example('$0 import canitoolcall/fixtures --out my-cases', 'Convert every family')
      .example('$0 run --corpus my-cases', 'Then replay them') as unknown as Argv<ImportArguments>,
  handler: async (args) => (await import('./import-action.ts')).importAction(args),
};
