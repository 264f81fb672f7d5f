import type { Argv } from 'yargs';
import yargs from 'yargs';
import { didYouMean } from '../support/did-you-mean.ts';
import { CallproofError } from '../support/errors.ts';
import { packageVersion } from '../support/package.ts';
import { reportError } from './process.ts';

interface Command {
  builder(yargs: Argv): Argv;
  handler(args: never): void | Promise<void>;
}

// A command's code is loaded only when it is named.
export const COMMANDS: [usage: string, summary: string, load: () => Promise<Command>][] = [
  ['run', 'Replay the corpus through a target and write the reports', () => import('./run.ts')],
  ['check <file>', 'Judge a saved response', () => import('./check.ts')],
  [
    'serve',
    'Serve the reference in front of a Chat Completions upstream, or on a GGUF model',
    () => import('./serve.ts'),
  ],
  ['mock', 'Serve the corpus to a client under test: the model is a case id', () => import('./mock.ts')],
  ['generate', "Write a dialect and its cases from a model's chat template", () => import('./generate.ts')],
  ['puppet', "Compile a dialect's cases into a model that you load yourself", () => import('./puppet.ts')],
  [
    'reproduce <case>',
    "Write a folder that shows an inference server's failure without callproof",
    () => import('./reproduce.ts'),
  ],
  [
    'compare <runs..>',
    'Set runs side by side, in one page and a Markdown summary',
    () => import('./compare.ts'),
  ],
  ['merge <shards..>', 'Join the shards of a run, and write its reports', () => import('./merge.ts')],
  ['list [kind]', 'Show the cases, scenarios, rules, dialects, presets or faults', () => import('./list.ts')],
  [
    'record',
    'Turn a failure into a case: as a proxy, or from a saved response or raw text',
    () => import('./record.ts'),
  ],
  [
    'shrink <case>',
    'Reduce a failing case to a minimal one, and print a bug report',
    () => import('./shrink.ts'),
  ],
  ['validate [paths..]', 'Check cases, dialects, wire cases and scenarios', () => import('./validate.ts')],
  ['import <paths..>', "Convert canitoolcall's fixtures into cases of your own", () => import('./import.ts')],
];

export async function main(argv: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early, which must not stop a run from cleaning up.
  process.stdout.on('error', () => {});

  const parser = yargs(argv);
  for (const [usage, summary, load] of COMMANDS) {
    parser.command(
      usage,
      summary,
      async (yargs) => (await load()).builder(yargs),
      async (args) => (await load()).handler(args as never),
    );
  }
  try {
    await parser
      .scriptName('callproof')
      .usage('$0 <command>\n\nTests tool calling and reasoning on OpenAI-compatible servers.')
      .example('$0 run', 'Replay the corpus through the reference server')
      .example('$0 run --target llama-server --dialect hermes', 'Test a real server')
      .example('$0 run --help', 'Show the options of a command')
      .demandCommand(1, 'Name a command.')
      .strict()
      .parserConfiguration({ 'dot-notation': false })
      .detectLocale(false)
      .version(packageVersion())
      .wrap(Math.min(process.stdout.columns || 100, 120))
      .fail((message: string | null, error: Error | undefined) => {
        throw message ? new CallproofError('usage', explainUsage(message, parser)) : error;
      })
      .parseAsync();
  } catch (error) {
    reportError(error, argv);
  }
}

/** Public methods of yargs that its type declarations lack. */
interface Introspection {
  getOptions(): { key: Record<string, boolean> };
  getInternalMethods(): { getCommandInstance(): { getCommands(): string[] } };
}

/** A complaint of yargs, with a suggestion if it is about a mistyped command, flag or choice. */
function explainUsage(message: string, parser: Argv): string {
  const yargs = parser as unknown as Introspection;
  const [, unknown] = /^Unknown arguments?: ([^,]+)/.exec(message) ?? [];
  if (unknown !== undefined) {
    // Inside a command, yargs knows that command's flags and no other command.
    const commands = yargs.getInternalMethods().getCommandInstance().getCommands();
    const flags = Object.keys(yargs.getOptions().key).map((name) => `--${name}`);
    return `${message}.${didYouMean(unknown, commands) || didYouMean(`--${unknown}`, flags)}`;
  }
  const [, name, given, listed] = /Argument: (\S+), Given: "(.*)", Choices: (.*)/.exec(message) ?? [];
  if (given === undefined || listed === undefined) return message;
  const choices = listed.replaceAll('"', '').split(', ');
  return `Invalid value "${given}" for ${name}.${didYouMean(given, choices)} Choices: ${choices.join(', ')}.`;
}
