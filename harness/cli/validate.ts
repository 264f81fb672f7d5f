import type { CommandModule } from 'yargs';

export interface ValidateArguments {
  paths?: string[];
}

export const validateCommand: CommandModule<object, ValidateArguments> = {
  command: 'validate [paths..]',
  describe: 'Check cases, dialects, wire cases and scenarios',
  builder: (yargs) =>
    yargs
      .positional('paths', {
        type: 'string',
        array: true,
        defaultDescription: 'the built-in corpus',
        describe: 'Files or folders',
      })
      .example('$0 validate callproof-cases', 'Check what record saved')
      .example('$0 validate corpus/hermes/my-case.yaml', 'Check one case, also against the built-in ones'),
  handler: async (args) => (await import('./validate-action.ts')).validateAction(args),
};
