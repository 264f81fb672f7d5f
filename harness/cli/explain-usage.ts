import type { Argv } from 'yargs';
import { didYouMean } from '../support/did-you-mean.ts';

/** Public methods of yargs that its type declarations lack. */
interface Introspection {
  getOptions(): { key: Record<string, boolean> };
  getInternalMethods(): { getCommandInstance(): { getCommands(): string[] } };
}

/** A complaint of yargs, with a suggestion if it is about a mistyped command, flag or choice. */
export function explainUsage(message: string, parser: Argv): string {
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
