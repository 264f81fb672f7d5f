#!/usr/bin/env node
import yargs from 'yargs';
import { hideBin } from 'yargs/helpers';
import { CallproofError } from '../support/errors.ts';
import { packageVersion } from '../support/package.ts';
import { keysInUrl, redact } from '../support/secrets.ts';
import { printable } from '../support/text.ts';
import { checkCommand } from './check.ts';
import { compareCommand } from './compare.ts';
import { EXIT_CODES } from './exit-codes.ts';
import { explainUsage } from './explain-usage.ts';
import { importCommand } from './import.ts';
import { listCommand } from './list.ts';
import { mergeCommand } from './merge.ts';
import { puppetCommand } from './puppet.ts';
import { recordCommand } from './record.ts';
import { reproduceCommand } from './reproduce.ts';
import { runCommand } from './run.ts';
import { serveCommand } from './serve.ts';
import { shrinkCommand } from './shrink.ts';
import { validateCommand } from './validate.ts';

// A reader such as `head` may close the pipe early, which must not stop a run from cleaning up.
process.stdout.on('error', () => {});

const parser = yargs(hideBin(process.argv));
try {
  await parser
    .scriptName('callproof')
    .usage('$0 <command>\n\nTests tool calling and reasoning on OpenAI-compatible servers.')
    .command(runCommand)
    .command(checkCommand)
    .command(serveCommand)
    .command(puppetCommand)
    .command(reproduceCommand)
    .command(compareCommand)
    .command(mergeCommand)
    .command(listCommand)
    .command(recordCommand)
    .command(shrinkCommand)
    .command(validateCommand)
    .command(importCommand)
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
  const keys = [process.env.CALLPROOF_API_KEY?.trim(), ...process.argv.flatMap(keysInUrl)];
  process.stderr.write(`callproof: ${printable(redact(describe(error), keys))}\n`);
  process.exitCode = EXIT_CODES.inconclusive;
}

function describe(error: unknown): string {
  if (error instanceof CallproofError) {
    return error.kind === 'usage' ? `${error.message}\nAdd --help to see the options.` : error.message;
  }
  return `internal error, please report it.\n${error instanceof Error ? error.stack : String(error)}`;
}
