import type { Argv, CommandModule } from 'yargs';
import { NUMBER, TEXT } from './option-types.ts';

export interface ServeArguments {
  port: number;
  host?: string;
  dialect: string;
  upstream?: string;
  gguf?: string;
  'context-size'?: number;
  'chat-template'?: string;
  'reasoning-open'?: boolean;
  healing?: boolean;
  log?: string;
  fault?: string;
}

export const serveCommand: CommandModule<object, ServeArguments> = {
  command: 'serve',
  describe: 'Serve the reference in front of a Chat Completions upstream, or on a GGUF model',
  builder: (yargs: Argv): Argv<ServeArguments> =>
    yargs
      .options({
        upstream: {
          ...TEXT,
          describe: 'API base of the model server. Its key: CALLPROOF_API_KEY',
        },
        gguf: { ...TEXT, conflicts: 'upstream', describe: 'A model to run here. Needs node-llama-cpp' },
        dialect: {
          ...TEXT,
          default: 'auto',
          describe: "The model's markup. auto goes by model id and chat template",
        },
        port: { ...NUMBER, default: 0, describe: '0 picks a free port' },
        host: { ...TEXT, describe: 'Address to listen on', defaultDescription: '127.0.0.1' },
        'chat-template': {
          ...TEXT,
          describe: 'File with the Jinja template that the upstream renders, or that --gguf is to use',
        },
        'reasoning-open': {
          type: 'boolean',
          conflicts: 'gguf',
          describe: "The upstream's prompt already opens the reasoning block",
        },
        'context-size': {
          ...NUMBER,
          conflicts: 'upstream',
          describe: 'Tokens of prompt and answer for --gguf',
          defaultDescription: 'what fits, up to 32768',
        },
        healing: {
          type: 'boolean',
          describe: '--no-healing, or CALLPROOF_NO_HEALING=1, leaves call markup as text',
        },
        log: { ...TEXT, describe: 'File to which a JSON line is added for each reply' },
        fault: { ...TEXT, describe: 'Be wrong in one named way, such as tool-call/id-present' },
      })
      .example(
        '$0 serve --port 8081 --dialect hermes --upstream http://127.0.0.1:8080/v1',
        'Turn markup into calls',
      )
      .example('$0 serve --port 8081 --gguf model.gguf', 'Run a model with its own chat template')
      .example(
        '$0 serve --upstream http://127.0.0.1:8080/v1 --fault finish/present',
        'Test a client against a bug',
      ),
  async handler(args: ServeArguments): Promise<void> {
    const { serveUntilStopped } = await import('./serve-until-stopped.ts');
    await serveUntilStopped(args);
  },
};
