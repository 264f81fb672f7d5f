import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { dataFileReader } from '../support/data-file.ts';
import { didYouMean } from '../support/did-you-mean.ts';
import { CallproofError } from '../support/errors.ts';
import { globMatcher } from '../support/glob.ts';
import type { Fitting } from '../support/schema-checker.ts';
import { type ChatRequest, checkChatRequest } from '../wire/chat-request.ts';
import type { Mode } from './case.ts';
import { CASE_EXTENSION } from './case-files.ts';
import { corpusFolders, type Folders } from './dialect.ts';
import { SCENARIO_SCHEMA } from './scenario.schema.ts';

type WrittenScenario = Omit<Fitting<typeof SCENARIO_SCHEMA>, 'request'> & { request: ChatRequest };

export interface Scenario extends WrittenScenario {
  id: string;
  modes: Mode[];
  needs: Need[];
}

export type Need = NonNullable<WrittenScenario['needs']>[number];
export type Hope = NonNullable<Scenario['hope']>;
export type CallPattern = NonNullable<Hope['calls']>[number];

const readFile = dataFileReader<WrittenScenario>(SCENARIO_SCHEMA);

export interface Scenarios {
  all: Scenario[];
  hash: string;
}

/** Reads the `live` folder of each corpus. */
export function loadScenarios(named?: Folders): Scenarios {
  const all = new Map<string, Scenario>();
  for (const folder of corpusFolders(named).map((corpus) => join(corpus, 'live'))) {
    const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
    const paths = (isFolder ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
      .map((path) => path.replaceAll(sep, '/'))
      .filter((path) => CASE_EXTENSION.test(path) && !/(^|\/)\./.test(path))
      .sort();
    if (paths.length === 0) {
      throw new CallproofError(
        'file',
        `${folder}: no scenarios. A live run reads the folder live/ of --corpus.`,
      );
    }
    for (const path of paths) {
      const id = `live/${path.replace(CASE_EXTENSION, '')}`;
      if (all.has(id))
        throw new CallproofError('file', `${join(folder, path)}: the id "${id}" is already used`);
      all.set(id, readScenario(join(folder, path), id));
    }
  }
  const scenarios = [...all.values()];
  return { all: scenarios, hash: createHash('sha256').update(JSON.stringify(scenarios)).digest('hex') };
}

export function selectScenarios(all: readonly Scenario[], only: readonly string[] = []): Scenario[] {
  const matchers = only.map(globMatcher);
  const selected = all.filter(({ id }) => only.length === 0 || matchers.some((matches) => matches(id)));
  if (selected.length > 0) return selected;
  throw new CallproofError(
    'usage',
    `No scenario is selected.${didYouMean(
      only[0] ?? '',
      all.map(({ id }) => id),
    )} --only takes a glob over ids such as "${all[0]?.id}".`,
  );
}

export function readScenario(path: string, id: string): Scenario {
  const { value, errorAt } = readFile(path);
  const problem = value.invalid ? undefined : checkChatRequest(value.request);
  if (problem) throw errorAt(['request', ...problem.at], `in the request, ${problem.message}`);
  const absent = value.contrast?.without.find((field) => !(field in value.request));
  if (absent !== undefined) throw errorAt(['contrast', 'without'], `the request has no field "${absent}"`);
  if (value.needs?.includes('round-trip') && !value.results) {
    throw errorAt(['needs'], 'a round trip needs "results" for the calls');
  }
  return { modes: ['buffered', 'streamed'], needs: [], ...value, id };
}
