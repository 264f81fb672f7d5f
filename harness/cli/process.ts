import { CallproofError } from '../support/errors.ts';
import { keysInUrl, redact } from '../support/secrets.ts';
import { printable, withoutCommands } from '../support/text.ts';

export const EXIT_CODES = { passed: 0, failed: 1, inconclusive: 2 } as const;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

// Every signal is caught, not just the first: npm passes Ctrl-C on, so it often arrives twice.
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of STOP_SIGNALS) process.on(name, () => controller.abort());
  return controller.signal;
}

/** All that a command prints goes through here, as it may quote a model, a server, a log or a file. */
export function printOut(text: string): void {
  process.stdout.write(withoutCommands(text));
}

export function printError(text: string): void {
  process.stderr.write(withoutCommands(text));
}

export function reportError(error: unknown, argv = process.argv): void {
  const keys = [process.env.CALLPROOF_API_KEY?.trim(), ...argv.flatMap(keysInUrl)];
  printError(`callproof: ${printable(redact(describe(error), keys))}\n`);
  process.exitCode = EXIT_CODES.inconclusive;
}

function describe(error: unknown): string {
  if (error instanceof CallproofError) {
    return error.kind === 'usage' ? `${error.message}\nAdd --help to see the options.` : error.message;
  }
  return `internal error, please report it.\n${error instanceof Error ? error.stack : String(error)}`;
}
