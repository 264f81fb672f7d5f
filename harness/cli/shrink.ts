import type { Argv, CommandModule } from 'yargs';
import { TEXT } from './option-types.ts';
import { RUN_OPTIONS, type RunArguments } from './run.ts';

export interface ShrinkArguments extends Omit<RunArguments, 'out'> {
  case: string;
  out?: string;
}

const SHARED = ['api', 'seed', 'strict'];
const targetOptions = Object.entries(RUN_OPTIONS).filter(
  ([name, { group }]) =>
    group === RUN_OPTIONS.via.group || group === RUN_OPTIONS.like.group || SHARED.includes(name),
);

export const shrinkCommand: CommandModule<object, ShrinkArguments> = {
  command: 'shrink <case>',
  describe: 'Reduce a failing case to a minimal one, and print a bug report',
  builder: (yargs) =>
    yargs
      .positional('case', {
        type: 'string',
        demandOption: true,
        describe: 'A case file, or the id of a case',
      })
      .options(Object.fromEntries(targetOptions))
      .options({
        corpus: {
          ...RUN_OPTIONS.corpus,
          describe: 'The folder in which to look for the id, and for dialects',
        },
        out: {
          ...TEXT,
          group: RUN_OPTIONS.out.group,
          defaultDescription: 'callproof-shrunk/DIALECT/NAME.yaml',
          describe: 'The file for the shrunk case',
        },
      })
      .example('$0 shrink hermes/parallel-calls --fault tool-call/id-present', 'Try it on a seeded fault')
      .example(
        '$0 shrink my-case.yaml --target llama-server > report.md',
        'Write a report for a real server',
      ) as unknown as Argv<ShrinkArguments>,
  handler: async (args) => (await import('./shrink-action.ts')).shrinkAction(args),
};
