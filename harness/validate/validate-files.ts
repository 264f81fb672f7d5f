import { createHash } from 'node:crypto';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Case } from '../corpus/case.ts';
import { CASE_EXTENSION, corpusFolderOf } from '../corpus/case-files.ts';
import { BUILT_IN_CORPUS, DIALECT_FILE, readDialect } from '../corpus/dialect.ts';
import { readCase, readCaseFile, toCase } from '../corpus/read-case.ts';
import { readScenario } from '../corpus/scenario.ts';
import { checkTranscript } from '../judge/check-transcript.ts';
import { RULE_SUMMARIES } from '../judge/rule-catalogue.ts';
import type { DataFile } from '../support/data-file.ts';
import { didYouMean } from '../support/did-you-mean.ts';
import { CallproofError, problemsIn } from '../support/errors.ts';
import { readBytes, withoutByteOrderMark } from '../support/files.ts';
import { isObject } from '../support/json.ts';
import type { SchemaProblem } from '../support/schema-checker.ts';
import { excerpt } from '../support/text.ts';
import { isWireCase } from '../wire/saved/read-transcript.ts';
import { readWireCase, type WireCase } from '../wire/saved/read-wire-case.ts';
import { impossibleExpectations } from './impossible-expectations.ts';

const MAX_SNIFFED_BYTES = 128 * 2 ** 20;
const REQUESTS_FOLDER = 'requests';

interface Validation {
  counts: Record<FoundFile['kind'], number>;
  /** Each begins with its file and line. */
  problems: string[];
}

export function validateFiles(paths: readonly string[]): Validation {
  const files = findFiles(paths);
  const validator = new Validator(files);
  const counts = { case: 0, dialect: 0, 'wire case': 0, scenario: 0 };
  const problems = files.flatMap((found) => {
    let { kind } = found;
    try {
      if (kind === 'case' && isWireCase(withoutByteOrderMark(readBytes(found.path, MAX_SNIFFED_BYTES))))
        kind = 'wire case';
      return validator.problemsOf({ ...found, kind });
    } catch (error) {
      return problemsIn(error);
    } finally {
      counts[kind]++;
    }
  });
  return { counts, problems };
}

/** Remembers the files that it has seen, to find what they repeat. */
class Validator {
  readonly #given: Set<string>;
  readonly #dialects = new Map<string, Set<string>>();
  readonly #owners = new Map<string, string>();
  readonly #builtInsRead = new Set<string>();

  constructor(files: readonly FoundFile[]) {
    this.#given = new Set(files.map(({ path }) => resolve(path)));
  }

  problemsOf(found: FoundFile): string[] {
    const { path, kind, id } = found;
    if (kind === 'dialect') {
      const { control } = readDialect(path, basename(dirname(path)));
      const isTheCall = ['get_weather', 'city', 'Oslo'].every((word) => control.includes(word));
      return isTheCall ? [] : [`${path}: "control" must be a call of get_weather with the city Oslo`];
    }
    if (kind === 'scenario') {
      const { title: _title, id: _id, ...scenario } = readScenario(path, id);
      const twin = this.#claim(`scenario ${fingerprint(scenario)}`, path);
      return twin ? [`${path}:1: this repeats ${twin}`] : [];
    }
    if (kind === 'wire case') {
      const file = readWireCase(path);
      const twin = this.#claim(`wire ${fingerprint([file.value.request, file.value.response])}`, path);
      const repeats = twin
        ? [{ at: ['response'], message: `this repeats ${twin}: same request and response` }]
        : [];
      return located(file, [...validateWireCase(path, file), ...repeats]);
    }
    const file = readCaseFile(path);
    return located(file, [...this.#caseProblems(toCase(file, id, this.#dialectsOf(found.corpus)), found)]);
  }

  *#caseProblems(testCase: Case, { path, corpus }: FoundFile): Iterable<SchemaProblem> {
    if (testCase.draft) {
      const message = `the expectation is a draft from the ${testCase.draft}. Correct it by what the emission means, then delete this line`;
      yield { at: ['draft'], message };
    }
    yield* impossibleExpectations(testCase);
    for (const id of [testCase.id, ...testCase.aliases]) {
      const owner = this.#claim(`id ${resolve(corpus)} ${id}`, path);
      if (owner)
        yield {
          at: id === testCase.id ? [] : ['aliases'],
          message: `the id "${id}" is already used by ${owner}`,
        };
    }
    this.#readBuiltIns(testCase.borrows ? REQUESTS_FOLDER : testCase.dialect);
    const twin = this.#claim(`case ${caseFingerprint(testCase)}`, path);
    // Another copy of the built-in corpus, such as a checkout, repeats nothing.
    if (
      twin &&
      !(twin.startsWith(BUILT_IN_CORPUS) && !this.#given.has(twin) && basename(twin) === basename(path))
    ) {
      yield {
        at: ['emission'],
        message: `this repeats ${twin}: same dialect, request and emission. Keep one of them`,
      };
    }
  }

  /** A dialect whose file is broken is reported there, and still counts as known. */
  #dialectsOf(corpus: string): Set<string> {
    const namesIn = (folder: string): string[] =>
      readdirSync(folder).filter((name) => existsSync(join(folder, name, DIALECT_FILE)));
    const names = this.#dialects.get(corpus) ?? new Set([BUILT_IN_CORPUS, corpus].flatMap(namesIn));
    this.#dialects.set(corpus, names);
    return names;
  }

  /** Returns the file that had it first, if another did. */
  #claim(key: string, path: string): string | undefined {
    const owner = this.#owners.get(key);
    if (owner === undefined) this.#owners.set(key, path);
    return owner;
  }

  #readBuiltIns(group: string): void {
    const folder = join(BUILT_IN_CORPUS, group);
    if (this.#builtInsRead.has(group) || !existsSync(folder)) return;
    this.#builtInsRead.add(group);
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      if (name === DIALECT_FILE || !CASE_EXTENSION.test(name) || this.#given.has(path)) continue;
      const builtIn = unlessBroken(() => readCase(path, name, this.#dialectsOf(BUILT_IN_CORPUS)));
      if (builtIn) this.#claim(`case ${caseFingerprint(builtIn)}`, path);
    }
  }
}

function located(file: DataFile<unknown>, problems: readonly SchemaProblem[]): string[] {
  return problems.map(({ at, message }) => file.errorAt(at, message).message);
}

function unlessBroken<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    problemsIn(error);
    return undefined;
  }
}

interface FoundFile {
  path: string;
  /** The corpus that it belongs to, and its id there. */
  corpus: string;
  id: string;
  kind: 'case' | 'dialect' | 'wire case' | 'scenario';
}

/** The data files at or under these paths, each once. */
function findFiles(paths: readonly string[]): FoundFile[] {
  const seen = new Set<string>();
  function walk(path: string, corpus: string): FoundFile[] {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || seen.size === seen.add(realpathSync(path)).size) return [];
    if (!stats.isDirectory()) return [describe(path, corpus)];
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !entry.name.startsWith('.') && entry.name !== 'node_modules')
      .map(({ name }) => join(path, name))
      .filter(
        (child) => CASE_EXTENSION.test(child) || statSync(child, { throwIfNoEntry: false })?.isDirectory(),
      )
      .sort()
      .flatMap((child) => walk(child, corpus));
  }
  return paths.flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new CallproofError('file', `${path}: no such file or folder`);
    return walk(path, corpusOf(stats.isDirectory() ? path : dirname(path)));
  });
}

function corpusOf(folder: string): string {
  const [own, parent] = resolve(folder).split(sep).reverse();
  if (own === 'wire' || own === 'live' || own === REQUESTS_FOLDER) return join(folder, '..');
  if (parent === 'live') return join(folder, '..', '..');
  return corpusFolderOf(join(folder, DIALECT_FILE)) ?? folder;
}

function describe(path: string, corpus: string): FoundFile {
  const id = relative(corpus, path).replaceAll(sep, '/').replace(CASE_EXTENSION, '');
  if (basename(path) === DIALECT_FILE) return { path, corpus, id, kind: 'dialect' };
  if (id.startsWith('wire/')) return { path, corpus, id, kind: 'wire case' };
  return { path, corpus, id, kind: id.startsWith('live/') ? 'scenario' : 'case' };
}

const RULE_IDS = RULE_SUMMARIES.map(({ id }) => id);

/** A wire case must list just the rules that `check` finds in it. */
function* validateWireCase(path: string, { value }: DataFile<WireCase>): Iterable<SchemaProblem> {
  const { origin, source, breaks } = value;
  if (origin !== 'constructed' && !source) {
    yield { at: ['origin'], message: `a ${origin} case needs a "source" that says where it came from` };
  }
  const { findings } = checkTranscript(path);
  for (const [index, rule] of breaks.entries()) {
    const at = ['breaks', index];
    if (!RULE_IDS.includes(rule))
      yield { at, message: `unknown rule ${excerpt(rule)}.${didYouMean(rule, RULE_IDS)}` };
    else if (!findings.some((finding) => finding.rule === rule)) {
      yield { at, message: `the response does not break ${rule}. Run "callproof check" on this file` };
    }
  }
  for (const { rule, message } of findings) {
    if (!breaks.includes(rule))
      yield { at: ['breaks'], message: `add ${rule}, which the response breaks too: ${message}` };
  }
}

/** Equal for values that differ only in the order of their keys. */
function fingerprint(value: unknown): string {
  const json = JSON.stringify(value, (_key, member: unknown) =>
    isObject(member)
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member,
  );
  return createHash('sha256').update(json).digest('base64');
}

/** Equal for cases that put the same thing through a target, whatever they expect of it. */
function caseFingerprint({ dialect, api, request, ownRequest, modes, afterDisconnect, steps }: Case): string {
  const sent = steps.map(({ expect: _expect, upstream: _upstream, ...step }) => step);
  return fingerprint([dialect, api, ownRequest ?? request, modes.toSorted(), afterDisconnect, sent]);
}
