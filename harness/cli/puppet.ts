import type { Argv } from 'yargs';
import { type Corpus, loadCorpus, selectCases } from '../corpus/load-corpus.ts';
import { writePuppet } from '../puppet/formats/write-puppet.ts';
import { compilePuppet } from '../puppet/network/compile-puppet.ts';
import { type Persona, personasOf } from '../puppet/persona.ts';
import { phrasesOf } from '../puppet/phrases.ts';
import { readRealModel } from '../puppet/real-model.ts';
import { casesFor, repertoireOf } from '../puppet/repertoire.ts';
import { unknownName } from '../support/did-you-mean.ts';
import { CallproofError } from '../support/errors.ts';
import { printable, shellQuote } from '../support/text.ts';
import { REAL_MODEL_OPTIONS, REPEATED, TEXT } from './flags.ts';
import { printOut } from './process.ts';

interface PuppetArguments {
  dialect: string;
  out: string;
  profile?: string;
  corpus?: string[];
  like?: string;
  'chat-template'?: string;
}

export function builder(yargs: Argv): Argv {
  return yargs
    .options({
      dialect: { ...TEXT, demandOption: true, describe: 'The dialect whose cases it writes' },
      out: { ...TEXT, demandOption: true, describe: 'A .gguf file, or else a Hugging Face folder' },
      profile: { ...TEXT, defaultDescription: 'the first', describe: "One of the dialect's profiles" },
      corpus: { ...REPEATED, describe: 'A folder of cases to compile instead of the built-in ones' },
      ...REAL_MODEL_OPTIONS,
    })
    .example('$0 puppet --dialect hermes --out hermes.gguf', 'Write a GGUF file')
    .example(
      '$0 puppet --dialect gemma4 --like ./gemma --out puppet',
      "Write a folder with a real model's template",
    )
    .example('$0 run --via puppet --url http://127.0.0.1:8080/v1', 'Test the server that has loaded it');
}

export async function handler(args: PuppetArguments): Promise<void> {
  if (args.out === '') throw new CallproofError('usage', '--out takes a path.');
  const corpus = loadCorpus(args.corpus);
  const all = selectCases(corpus, { dialects: [args.dialect] });
  const persona = await choosePersona(args, corpus);
  const cases = casesFor(persona, all);
  const format = /\.gguf$/i.test(args.out) ? 'gguf' : 'safetensors';
  const { scripts } = repertoireOf(persona, cases);
  writePuppet(compilePuppet(persona.traits, scripts, phrasesOf(persona, cases)), format, args.out);

  const flags = (['dialect', 'corpus', 'like', 'chat-template'] as const).flatMap((name) =>
    [args[name] ?? []].flat().flatMap((value) => [`--${name}`, shellQuote(value)]),
  );
  const lines = [
    `Wrote ${args.out}: ${persona.id}, ${cases.length} of ${all.length} cases, template ${persona.template.origin}.`,
    'Load it unquantised, then run:',
    `  npx --no-install callproof run --via puppet --url URL ${flags.join(' ')}`,
  ];
  printOut(printable(`${lines.join('\n')}\n`));
}

async function choosePersona(args: PuppetArguments, { dialects }: Corpus): Promise<Persona> {
  const dialect = dialects.get(args.dialect);
  if (!dialect?.profiles?.length) {
    throw new CallproofError(
      'usage',
      `${args.dialect} has no profile. Add one under "profiles" in its dialect.yaml.`,
    );
  }
  const personas = personasOf(
    dialect,
    await readRealModel({ like: args.like, chatTemplate: args['chat-template'] }),
  );
  const persona = personas.find(({ profile }) => profile.name === (args.profile ?? profile.name));
  if (persona) return persona;
  throw unknownName(
    'profile',
    args.profile ?? '',
    personas.map(({ profile }) => profile.name),
  );
}
