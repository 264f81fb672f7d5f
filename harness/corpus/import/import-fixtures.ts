import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import { dataFileReader } from '../../support/data-file.ts';
import { CallproofError, cannotWrite, messageOf } from '../../support/errors.ts';
import { readText } from '../../support/files.ts';
import type { JsonObject } from '../../support/json.ts';
import type { Fitting } from '../../support/schema-checker.ts';
import { type Dialect, loadDialects } from '../dialect.ts';
import { readCase } from '../read-case.ts';
import { caseOfFixture } from './fixture.ts';

const MAX_FILE_BYTES = 64 * 2 ** 20;
export const NOTICES_FOLDER = 'canitoolcall-licences';

interface ImportSummary {
  /** The licence of each case, by its id. */
  imported: Map<string, string>;
  /** `where` is a file and a line. */
  refused: { where: string; id?: string; reason: string }[];
  hasNotices: boolean;
}

/** Writes a case into `out` for each fixture in `paths`, which are JSONL files or folders of them. */
export function importFixtures(paths: readonly string[], out: string): ImportSummary {
  const files = [...new Set(paths.flatMap(fixtureFiles))];
  writing(out, () => mkdirSync(out, { recursive: true }));
  const dialects = loadDialects(out);
  const imported: ImportSummary['imported'] = new Map();
  const refused: ImportSummary['refused'] = [];

  for (const file of files) {
    const prompts = readFamilyPrompts(dirname(file));
    for (const [index, line] of readText(file, MAX_FILE_BYTES).split('\n').entries()) {
      if (line.trim() === '') continue;
      const where = `${file}:${index + 1}`;
      const conversion = caseOfFixture(line, prompts, dialects);
      if ('reason' in conversion) {
        refused.push({ where, ...conversion });
        continue;
      }
      const { id, testCase } = conversion;
      const reason = imported.has(id)
        ? 'an earlier fixture has the same id'
        : writeCase(out, id, testCase, dialects);
      if (reason) refused.push({ where, id, reason });
      else imported.set(id, (testCase.provenance as { license: string }).license);
    }
  }
  const folders = imported.size > 0 ? [...new Set(files.map((file) => dirname(file)))] : [];
  const hasNotices = writing(out, () =>
    folders.some((folder) => copyNotices(folder, join(out, NOTICES_FOLDER))),
  );
  return { imported, refused, hasNotices };
}

function fixtureFiles(path: string): string[] {
  if (!existsSync(path)) throw new CallproofError('file', `${path}: no such file or folder`);
  if (!statSync(path).isDirectory()) return [path];
  // A whole checkout also holds JSONL files of results.
  const folder = existsSync(join(path, 'fixtures')) ? join(path, 'fixtures') : path;
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.jsonl'),
  );
  if (names.length === 0) {
    throw new CallproofError('file', `${path}: holds no .jsonl file. Name canitoolcall's fixtures folder.`);
  }
  return names.sort().map((name) => join(folder, name));
}

/** Returns why the case was not written. */
function writeCase(
  out: string,
  id: string,
  testCase: JsonObject,
  dialects: ReadonlyMap<string, Dialect>,
): string | undefined {
  const path = join(out, `${id}.yaml`);
  const text = asYaml(testCase);
  if (existsSync(path)) {
    return readFileSync(path, 'utf8') === text
      ? undefined
      : `${path} exists and differs. Delete it to import afresh`;
  }
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  });
  // One case that cannot be loaded would stop every run of the folder.
  try {
    readCase(path, id, dialects);
    return undefined;
  } catch (error) {
    rmSync(path);
    return `the case would be invalid: ${messageOf(error)}`;
  }
}

// An emission must keep every character, and a block of text cannot hold them all.
function asYaml(value: JsonObject): string {
  const readable = stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
  const isExact =
    readable.isWellFormed() &&
    JSON.stringify(parse(readable, { uniqueKeys: false })) === JSON.stringify(value);
  return isExact ? readable : `${JSON.stringify(value, null, 2)}\n`;
}

function writing<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

const FAMILY_SCHEMA = {
  type: 'object',
  properties: {
    reference_models: {
      type: 'array',
      items: {
        type: 'object',
        required: ['repo'],
        properties: { repo: { type: 'string' }, default_generation_prompt: { type: 'string' } },
      },
    },
  },
} as const;
const readFamily = dataFileReader<Fitting<typeof FAMILY_SCHEMA>>(FAMILY_SCHEMA);

/** How each model's prompt usually ends, by the folder's family.json. That decides who opens the reasoning. */
function readFamilyPrompts(folder: string): Map<string, string> {
  const path = join(folder, 'family.json');
  const models = existsSync(path) ? (readFamily(path).value.reference_models ?? []) : [];
  return new Map(models.map(({ repo, default_generation_prompt = '' }) => [repo, default_generation_prompt]));
}

const NOTICES = 'THIRD_PARTY_NOTICES.md';
// A fixture file lies in fixtures/FAMILY/ of its repository.
const LEVELS_UP = ['.', '..', '../..'];

/** Copies the licence texts of the repository that holds `folder` into `destination`, and says whether it found any. */
function copyNotices(folder: string, destination: string): boolean {
  const root = LEVELS_UP.map((up) => resolve(folder, up)).find((path) => existsSync(join(path, NOTICES)));
  if (root === undefined) return false;
  for (const name of [NOTICES, 'LICENSE', 'NOTICE', 'LICENSES']) {
    // Data files would be taken for cases.
    const filter = (path: string): boolean => !/\.(ya?ml|json)$/i.test(path);
    if (existsSync(join(root, name)))
      cpSync(join(root, name), join(destination, name), { recursive: true, filter });
  }
  return true;
}
