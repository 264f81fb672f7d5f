import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { dataFileReader, readDataText } from '../support/data-file.ts';
import { CallproofError } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import { packagePath } from '../support/package.ts';
import type { Defined, Fitting } from '../support/schema-checker.ts';
import { DIALECT_SCHEMA } from './dialect.schema.ts';

type WrittenDialect = Fitting<typeof DIALECT_SCHEMA>;

/** One model family's markup, as its `dialect.yaml` describes it. */
export interface Dialect extends Omit<WrittenDialect, 'profiles'> {
  /** The name of its folder. */
  name: string;
  tokens: string[];
  end_tokens: string[];
  profiles?: Profile[];
}

export interface Profile extends Defined<typeof DIALECT_SCHEMA, 'profile'> {
  name: string;
}

export function markersOf(dialect: Dialect): string[] {
  const { call_markers, reasoning, tokens, end_tokens } = dialect;
  const reasoningMarkers = reasoning ? [reasoning.open, reasoning.close] : [];
  return [...new Set([...call_markers, ...reasoningMarkers, ...tokens, ...end_tokens])];
}

/** A plain answer as a model of this profile writes it. */
export function asAnswer(profile: Profile | undefined, text: string): string {
  return (profile?.answer ?? '{text}').replace('{text}', () => text);
}

export const BUILT_IN_CORPUS = packagePath('corpus');
export const DIALECT_FILE = 'dialect.yaml';

const readDialectFile = dataFileReader<WrittenDialect>(DIALECT_SCHEMA);

/** The corpus folders that a user has named. */
export type Folders = string | readonly string[];

/** Each folder once, or else the built-in corpus. */
export function corpusFolders(named: Folders = []): string[] {
  const distinct = groupBy([named].flat(), (folder) => resolve(folder)).map(([first]) => first);
  return distinct.length > 0 ? distinct : [BUILT_IN_CORPUS];
}

/** The built-in dialects, and those of the named folders, which replace any of the same name. */
export function loadDialects(named: Folders = []): Map<string, Dialect> {
  const dialects = new Map<string, Dialect>();
  const owners = new Map<string, string>();
  for (const folder of corpusFolders([BUILT_IN_CORPUS, named].flat())) {
    for (const name of readdirSync(folder).sort()) {
      const path = join(folder, name, DIALECT_FILE);
      if (!existsSync(path)) continue;
      const owner = owners.get(name);
      if (owner && readDataText(owner) !== readDataText(path)) {
        throw new CallproofError('file', `${path}: the dialect "${name}" is already defined by ${owner}`);
      }
      if (folder !== BUILT_IN_CORPUS) owners.set(name, path);
      dialects.set(name, readDialect(path, name));
    }
  }
  return dialects;
}

export function readDialect(path: string, name: string): Dialect {
  const { value, errorAt } = readDialectFile(path);
  const profiles = Object.entries(value.profiles ?? {}).map(([profileName, profile]): Profile => {
    const at = ['profiles', profileName];
    const template = resolve(dirname(path), profile.template);
    if (!existsSync(template)) throw errorAt([...at, 'template'], `there is no chat template at ${template}`);
    if (!profile.end_token && !value.end_tokens?.length) {
      throw errorAt(at, 'a profile needs an "end_token", or "end_tokens" in its dialect');
    }
    return { ...profile, name: profileName, template };
  });
  return { tokens: [], end_tokens: [], ...value, name, profiles };
}
