import { type Corpus, loadCorpus } from '../corpus/load-corpus.ts';
import { selectCases } from '../corpus/select-cases.ts';
import { compilePuppet } from '../puppet/compile-puppet.ts';
import { type Persona, personasOf } from '../puppet/persona.ts';
import { readRealModel } from '../puppet/read-real-model.ts';
import { casesFor, repertoireOf } from '../puppet/repertoire.ts';
import { writePuppet } from '../puppet/write-puppet.ts';
import { unknownName } from '../support/did-you-mean.ts';
import { CallproofError } from '../support/errors.ts';
import { printable, shellQuote } from '../support/text.ts';
import type { PuppetArguments } from './puppet.ts';

export async function puppetAction(args: PuppetArguments): Promise<void> {
  if (args.out === '') throw new CallproofError('usage', '--out takes a path.');
  const corpus = loadCorpus(args.corpus);
  const all = selectCases(corpus, { dialects: [args.dialect] });
  const persona = await choosePersona(args, corpus);
  const cases = casesFor(persona, all);
  const format = /\.gguf$/i.test(args.out) ? 'gguf' : 'safetensors';
  writePuppet(compilePuppet(persona.traits, repertoireOf(persona, cases).scripts), format, args.out);

  const flags = (['dialect', 'corpus', 'like', 'chat-template'] as const).flatMap((name) => {
    const value = args[name];
    return value === undefined ? [] : [`--${name}`, shellQuote(value)];
  });
  const lines = [
    `Wrote ${args.out}: ${persona.id}, ${cases.length} of ${all.length} cases, template ${persona.template.origin}.`,
    'Load it unquantised, then run:',
    `  npx --no-install callproof run --via puppet --url URL ${flags.join(' ')}`,
  ];
  process.stdout.write(printable(`${lines.join('\n')}\n`));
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
