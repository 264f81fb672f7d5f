import type { Argv, CommandModule } from 'yargs';
import type { ModelFormat } from '../puppet/write-puppet.ts';
import { API_NAMES, type ApiName } from '../wire/apis.ts';
import { NUMBER, TEXT } from './option-types.ts';
import { REAL_MODEL_OPTIONS } from './real-model-options.ts';

export interface ReproduceArguments {
  case: string;
  target?: string;
  start?: string;
  model?: string;
  'model-format'?: ModelFormat;
  'chat-template'?: string;
  like?: string;
  claim?: string[];
  timeout?: number;
  api: ApiName;
  corpus?: string;
  out: string;
}

export const reproduceCommand: CommandModule<object, ReproduceArguments> = {
  command: 'reproduce <case>',
  describe: "Write a folder that shows an inference server's failure without callproof",
  builder: (yargs) =>
    yargs
      .positional('case', { type: 'string', demandOption: true, describe: 'The id of the case' })
      .options({
        target: { ...TEXT, describe: 'A preset, such as llama-server, or a target file' },
        start: {
          ...TEXT,
          describe: 'A command that starts the server. {port} and {model_path} are filled in',
        },
        model: { ...TEXT, describe: 'The model id to ask for' },
        'model-format': { ...TEXT, choices: ['gguf', 'safetensors'], describe: 'What {model_path} is' },
        ...REAL_MODEL_OPTIONS,
        claim: { type: 'string', array: true, requiresArg: true, describe: 'As for run' },
        timeout: { ...NUMBER, describe: 'As for run' },
        api: { ...TEXT, choices: API_NAMES, default: 'chat', describe: 'Chat Completions or Responses' },
        corpus: { ...TEXT, describe: 'The folder of cases, if not the built-in one' },
        out: { ...TEXT, default: 'callproof-reproduction', describe: 'The folder to write' },
      })
      .example(
        '$0 reproduce qwen3-xml/leading-space-in-value --target llama-server',
        'Write a one-case model, scripts and a bug report',
      ) as unknown as Argv<ReproduceArguments>,
  handler: async (args) => (await import('./reproduce-action.ts')).reproduceAction(args),
};
