import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin, type RolldownOutput } from 'rolldown';
import { packagePath } from '../support/package.ts';

export const BUNDLE = packagePath('dist/bundle');

/** What others import or start by its path. Each is listed under `files` in package.json. */
const ENTRIES = [
  'library/index',
  'vitest/index',
  'record/recorder-thread',
  'run/replay/company/thread',
  'routes/adapter/shipped/ai-sdk-tool-parser',
  'routes/adapter/shipped/openai-run-tools',
];

const COMMON: BuildOptions = {
  platform: 'node',
  external: ['vitest'],
  // Only yargs does this, for configuration files, which we have none of.
  checks: { emptyImportMeta: false },
};

/** Changes to the code of the command's bundle. */
const FOR_THE_COMMAND: Plugin = {
  name: 'for-the-command',
  // Our help is plain text, and the real one spends a third of a start on building Unicode tables.
  load: {
    filter: { id: /node_modules[\\/]string-width[\\/]/ },
    handler: () => 'export default (text) => text.length;',
  },
  // A script from V8's cache cannot import, so its loader does that.
  transform: {
    filter: { id: { exclude: /node_modules/ }, code: /\bimport\((?!')/ },
    handler: (code) => code.replaceAll(/(?<=return |await )import\((?!')/g, 'importModule('),
  },
};

const sourceOf = (name: string): string => packagePath(`harness/${name}.ts`);

/** Joins our code and its libraries into the files that the package holds. */
export async function bundle(): Promise<void> {
  const outputs = await Promise.all([
    build({
      ...COMMON,
      input: [sourceOf('cli/main'), sourceOf('support/prebuilt')],
      plugins: [FOR_THE_COMMAND],
      output: {
        dir: BUNDLE,
        format: 'cjs',
        strict: true,
        comments: false,
        dynamicImportInCjs: false,
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    }),
    build({
      ...COMMON,
      input: sourceOf('build/launcher'),
      output: { file: packagePath('dist/cli/main.js') },
    }),
    build({
      ...COMMON,
      input: Object.fromEntries(ENTRIES.map((name) => [name, sourceOf(name)])),
      output: { dir: packagePath('dist'), comments: false, chunkFileNames: 'bundle/[name]-[hash].js' },
    }),
  ]);
  writeFileSync(join(BUNDLE, 'LICENSES.txt'), licences(outputs));
}

function licences(outputs: readonly RolldownOutput[]): string {
  const folders = outputs
    .flatMap(({ output }) => output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])))
    .flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
    const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`# ${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
  });
  return ['The files in this folder hold code from these packages.', ...notices].join('\n\n');
}
