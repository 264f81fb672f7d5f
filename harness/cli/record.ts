import type { Argv, CommandModule } from 'yargs';
import { NUMBER, TEXT } from './option-types.ts';

export interface RecordArguments {
  upstream?: string;
  port?: number;
  all?: boolean;
  'raw-completion'?: boolean;
  response?: string;
  text?: string;
  request?: string;
  dialect?: string;
  'keep-prompts'?: boolean;
  out: string;
}

const PROXY = 'As a proxy:';
const FILE = 'From a file:';
const CASES = 'Cases:';

export const recordCommand: CommandModule<object, RecordArguments> = {
  command: 'record',
  describe: 'Turn a failure into a case: as a proxy, or from a saved response or raw text',
  builder: (yargs: Argv): Argv<RecordArguments> =>
    yargs
      .options({
        upstream: {
          ...TEXT,
          group: PROXY,
          describe: "Your server's API base, such as http://127.0.0.1:8080/v1",
        },
        port: {
          ...NUMBER,
          group: PROXY,
          defaultDescription: 'a free one',
          describe: 'The port to listen on, at 127.0.0.1',
        },
        all: { type: 'boolean', group: PROXY, describe: 'Save exchanges that break no rule too' },
        'raw-completion': {
          type: 'boolean',
          group: PROXY,
          describe: 'Send llama-server the prompt of each saved exchange again, to get the raw emission',
        },
        response: { ...TEXT, group: FILE, describe: 'A saved SSE or JSON body of either API' },
        text: {
          ...TEXT,
          nargs: 1,
          group: FILE,
          describe: 'A file with what the model wrote, or - for standard input',
        },
        request: { ...TEXT, group: FILE, describe: 'The JSON request that it answers' },
        dialect: { ...TEXT, group: CASES, defaultDescription: 'detected', describe: "The model's markup" },
        'keep-prompts': {
          type: 'boolean',
          group: CASES,
          describe: 'Save messages and tool descriptions too',
        },
        out: { ...TEXT, group: CASES, default: 'callproof-cases', describe: 'The folder for the cases' },
      })
      .conflicts({
        upstream: ['response', 'text', 'request'],
        text: 'response',
      })
      .implies({ port: 'upstream', 'raw-completion': 'upstream' })
      .example(
        '$0 record --upstream http://127.0.0.1:8080/v1 --port 8081',
        'Then point your client at port 8081',
      )
      .example('$0 record --response reply.sse --request request.json', 'Make a case of a saved reply')
      .example('$0 record --text -', 'Paste what the model wrote, then press Ctrl-D'),
  handler: async (args) => (await import('./record-action.ts')).recordAction(args),
};
