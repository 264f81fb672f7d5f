import type { Argv, CommandModule } from 'yargs';
import { TEXT } from './option-types.ts';
import { REAL_MODEL_OPTIONS } from './real-model-options.ts';

export interface PuppetArguments {
  dialect: string;
  out: string;
  profile?: string;
  corpus?: string;
  like?: string;
  'chat-template'?: string;
}

export const puppetCommand: CommandModule<object, PuppetArguments> = {
  command: 'puppet',
  describe: "Compile a dialect's cases into a model that you load yourself",
  builder: (yargs: Argv): Argv<PuppetArguments> =>
    yargs
      .options({
        dialect: { ...TEXT, demandOption: true, describe: 'The dialect whose cases it writes' },
        out: { ...TEXT, demandOption: true, describe: 'A .gguf file, or else a Hugging Face folder' },
        profile: { ...TEXT, defaultDescription: 'the first', describe: "One of the dialect's profiles" },
        corpus: { ...TEXT, describe: 'A folder of cases to compile instead of the built-in ones' },
        ...REAL_MODEL_OPTIONS,
      })
      .example('$0 puppet --dialect hermes --out hermes.gguf', 'Write a GGUF file')
      .example(
        '$0 puppet --dialect gemma4 --like ./gemma --out puppet',
        "Write a folder with a real model's template",
      )
      .example('$0 run --via puppet --url http://127.0.0.1:8080/v1', 'Test the server that has loaded it'),
  handler: async (args) => (await import('./puppet-action.ts')).puppetAction(args),
};
