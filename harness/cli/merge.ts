import type { CommandModule } from 'yargs';
import { TEXT } from './option-types.ts';

export interface MergeArguments {
  shards: string[];
  baseline?: string;
  'update-baseline'?: boolean;
  out: string;
}

export const mergeCommand: CommandModule<object, MergeArguments> = {
  command: 'merge <shards..>',
  describe: 'Join the shards of a run, and write its reports',
  builder: (yargs) =>
    yargs
      .positional('shards', {
        type: 'string',
        array: true,
        demandOption: true,
        describe: 'Their results.json files or report folders, or a folder that holds those folders',
      })
      .options({
        baseline: { ...TEXT, defaultDescription: "the shards' own", describe: 'A file of known failures' },
        'update-baseline': { type: 'boolean', describe: 'Write the baseline from the merged run' },
        out: { ...TEXT, default: 'callproof-report', describe: 'The folder for the reports' },
      })
      .example('$0 merge shard-1 shard-2', 'Join two runs of --shard I/2')
      .example(
        '$0 merge shards --baseline known.yaml',
        'Join the folders in shards/, and find stale entries',
      ),
  handler: async (args) => (await import('./merge-action.ts')).mergeAction(args),
};
