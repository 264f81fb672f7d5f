import type { CommandModule } from 'yargs';
import { EXIT_CODES } from './exit-codes.ts';
import { TEXT } from './option-types.ts';

interface CheckOptions {
  file: string;
  request?: string;
  json: boolean;
}

export const checkCommand: CommandModule<object, CheckOptions> = {
  command: 'check <file>',
  describe: 'Judge a saved response',
  builder: (yargs) =>
    yargs
      .positional('file', {
        type: 'string',
        demandOption: true,
        describe: 'An SSE or JSON body of either API, with or without the headers of curl -i',
      })
      .option('request', { ...TEXT, describe: 'The JSON request that it answers, which some rules need' })
      .option('json', { type: 'boolean', default: false, describe: 'Print {"findings": […]}' })
      .example('$0 check reply.sse', 'Judge a stream')
      .example('$0 check reply.sse --request request.json', 'Judge tool_choice, limits and usage too')
      .example('$0 check reply.json --json', 'Print the findings for a script'),
  async handler({ file, request, json }): Promise<void> {
    const { checkTranscript } = await import('../judge/check-transcript.ts');
    const { checkAsJson, checkAsText, unjudgedNote } = await import('./check-output.ts');
    const checked = checkTranscript(file, request);
    process.stdout.write(json ? checkAsJson(checked) : checkAsText(file, checked));
    if (json) process.stderr.write(unjudgedNote(checked));
    const failed = checked.findings.some(({ severity }) => severity === 'error');
    process.exitCode = failed ? EXIT_CODES.failed : EXIT_CODES.passed;
  },
};
