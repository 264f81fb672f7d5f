import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { dataFileReader } from '../support/data-file.ts';
import { didYouMean } from '../support/did-you-mean.ts';
import { CallproofError } from '../support/errors.ts';
import { globMatcher } from '../support/glob.ts';
import type { JsonObject } from '../support/json.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import { checkChatRequest } from '../wire/check-chat-request.ts';
import type { Mode } from './case.ts';
import { BUILT_IN_CORPUS } from './load-dialects.ts';
import schema from './scenario.schema.json' with { type: 'json' };

/** Something that the model must do before the server can be judged. */
export type Need =
  | 'call'
  | 'several-calls'
  | 'excluded-call'
  | 'reasoning'
  | 'ending'
  | 'limit'
  | 'stop-sequence'
  | 'round-trip';

/** A call's arguments match when they hold at least these. */
export interface CallPattern {
  name: string;
  arguments?: JsonObject;
}

/** What the prompt asks of the model. It scores the model, and never the server. */
export interface Hope {
  /** An empty list hopes for no call. */
  calls?: CallPattern[];
  /** Words of the last answer. */
  says?: string[];
}

export interface Scenario {
  id: string;
  title: string;
  note?: string;
  request: ChatRequest;
  modes: Mode[];
  needs: Need[];
  /** The request without some fields, which shows whether they had anything to prevent. */
  contrast?: { without: string[]; needs: Need[] };
  hope?: Hope;
  /** What the tools return. With these, the conversation goes on until the model stops calling. */
  results?: (CallPattern & { content: string })[];
  /** No server could honour the request. */
  invalid?: boolean;
  after_disconnect?: boolean;
}

const EXTENSION = /\.(ya?ml|json)$/i;
const readFile = dataFileReader<Pick<Scenario, 'title' | 'request'> & Partial<Scenario>>(schema);

export interface Scenarios {
  all: Scenario[];
  hash: string;
}

/** Reads the `live` folder of a corpus. */
export function loadScenarios(corpus: string = BUILT_IN_CORPUS): Scenarios {
  const folder = join(corpus, 'live');
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const paths = (isFolder ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => EXTENSION.test(path) && !/(^|\/)\./.test(path))
    .sort();
  if (paths.length === 0) {
    throw new CallproofError(
      'file',
      `${folder}: no scenarios. A live run reads the folder live/ of --corpus.`,
    );
  }
  const all = new Map<string, Scenario>();
  for (const path of paths) {
    const id = `live/${path.replace(EXTENSION, '')}`;
    if (all.has(id))
      throw new CallproofError('file', `${join(folder, path)}: the id "${id}" is already used`);
    all.set(id, readScenario(join(folder, path), id));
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
