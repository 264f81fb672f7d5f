import { join } from 'node:path';
import type { Argv } from 'yargs';
import { loadDialects } from '../corpus/dialect.ts';
import { DEFAULT_COUNT, generateCases, MOST_CASES } from '../generate/generate-cases.ts';
import { findDialect, isDialectName, TAKEN_NAMES } from '../generate/infer-dialect.ts';
import { passedOverLines, readTools } from '../generate/read-tools.ts';
import { writerFor } from '../generate/turn-writer.ts';
import { caseFilesOf, dialectFilesOf, leftOutLines, writeGenerated } from '../generate/write-generated.ts';
import { readRealModel } from '../puppet/real-model.ts';
import { counted, oneLine } from '../report/wording.ts';
import { DEFAULT_SEED } from '../run/plan.ts';
import { CallproofError } from '../support/errors.ts';
import { shellQuote } from '../support/text.ts';
import { NUMBER, TEXT, TOOLS_OPTION } from './flags.ts';
import { printOut } from './process.ts';

interface GenerateArguments {
  'chat-template'?: string;
  like?: string;
  name: string;
  tools?: string;
  count?: number;
  seed: number;
  out: string;
}

export function builder(yargs: Argv): Argv {
  return yargs
    .options({
      'chat-template': { ...TEXT, describe: 'A Jinja file, or a tokenizer_config.json that holds one' },
      like: {
        ...TEXT,
        describe: 'A GGUF file, a Hugging Face folder or a repository id to take the template from',
      },
      name: { ...TEXT, demandOption: true, describe: 'The name of the dialect, and of its folder' },
      tools: TOOLS_OPTION,
      count: { ...NUMBER, defaultDescription: String(DEFAULT_COUNT), describe: 'How many cases to write' },
      seed: { ...NUMBER, default: DEFAULT_SEED, describe: 'The same seed gives the same files' },
      out: { ...TEXT, demandOption: true, describe: 'The corpus folder to write into' },
    })
    .example(
      '$0 generate --chat-template acme.jinja --name acme --out my-cases',
      'Write a dialect and its cases',
    )
    .example('$0 run --corpus my-cases --target llama-server', 'Then test a server on them');
}

export async function handler(args: GenerateArguments): Promise<void> {
  const { name, count, seed, out } = args;
  const refuse = (message: string): never => {
    throw new CallproofError('usage', message);
  };
  if (!isDialectName(name))
    refuse(
      `--name takes letters, digits, dots and hyphens, such as acme-2, and none of ${TAKEN_NAMES.join(', ')}.`,
    );
  if (count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= MOST_CASES))
    refuse(`--count must be a whole number from 1 to ${MOST_CASES}.`);
  if (!Number.isSafeInteger(seed)) refuse('--seed must be a whole number.');
  if (out === '') refuse('--out takes a path.');
  const model =
    (await readRealModel({ like: args.like, chatTemplate: args['chat-template'] })) ??
    refuse('Give the model with --chat-template FILE or --like MODEL.');

  const own = args.tools === undefined ? undefined : readTools(args.tools);
  const writer = writerFor(model);
  const generated = generateCases(writer, name, { tools: own?.tools, count, seed });
  const folder = join(out, name);
  const replaced = writeGenerated(folder, new Map([...dialectFilesOf(writer), ...caseFilesOf(generated)]));

  const dialects = loadDialects();
  const known = findDialect(writer, dialects.values())?.name;
  const { length } = generated.cases;
  const lines = [
    `Wrote the dialect ${name} and ${counted(length, 'case')} into ${folder}.`,
    replaced > 0 && `They replace ${counted(replaced, 'file')} generated before.`,
    length < (count ?? DEFAULT_COUNT) && 'These tools give no more cases that differ.',
    ...(own ? passedOverLines(own) : []),
    ...leftOutLines(generated),
    known &&
      known !== name &&
      `The template writes the built-in dialect ${known}. Under that --name, the reference and the presets know its parser.`,
    known !== name &&
      dialects.has(name) &&
      `A built-in dialect is named ${name} too, and writes calls otherwise. The reference and the presets will use its parser.`,
    `Replay them with: npx --no-install callproof run --corpus ${shellQuote(out)} --target llama-server`,
  ];
  for (const line of lines) if (line) printOut(`${oneLine(line)}\n`);
}
