import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { compactResults } from '../../dist/report/comparison/compact-results.js';
import type { Results } from '../../dist/results/format.js';
import { generatedPages } from './pages.ts';
import { compactPath, GROUPS, type MatrixRun, RUNS } from './targets.ts';

const FULL_REPORTS = '.real/matrix-reports';
const CALLPROOF = 'dist/cli/main.js';

const { values, positionals: named } = parseArgs({
  allowPositionals: true,
  options: { pages: { type: 'boolean' }, jobs: { type: 'string', default: String(availableParallelism()) } },
});
const unknown = named.find((name) => !RUNS.some((run) => run.name === name));
if (unknown !== undefined) {
  console.error(`Unknown run "${unknown}". Known: ${RUNS.map(({ name }) => name).join(', ')}`);
  process.exit(2);
}

const chosen = values.pages ? [] : RUNS.filter(({ name }) => named.length === 0 || named.includes(name));
const uninstalled = [...new Set(chosen.flatMap(({ installers }) => installers))].filter(
  (installer) => spawnSync('bash', [`scripts/install/${installer}.sh`], { stdio: 'inherit' }).status !== 0,
);
const replays = chosen.filter(({ live }) => !live).values();
await Promise.all(Array.from({ length: Math.max(Number(values.jobs) || 1, 1) }, () => storeEach(replays)));
// A live run measures speed, so it has the machine to itself.
await storeEach(chosen.filter(({ live }) => live));

for (const group of GROUPS) compare(group);
for (const [path, text] of generatedPages()) writeFileSync(path, text);

async function storeEach(runs: Iterable<MatrixRun>): Promise<void> {
  for (const run of runs) {
    const results = run.installers.some((one) => uninstalled.includes(one)) ? undefined : await measure(run);
    // A run that went wrong as a whole is no measure of its target.
    if (results?.problems.length === 0) {
      writeFileSync(compactPath(run), compactResults(results));
      console.log(`${run.name}: ${results.cases.length} cases in ${Math.round(results.durationMs / 1000)} s`);
    } else {
      const why = results?.problems[0]?.split('\n')[0] ?? 'It gave no results.';
      console.error(`${run.name} did not run soundly, so ${compactPath(run)} stays as it was. ${why}`);
      process.exitCode = 1;
    }
  }
}

async function measure({ name, programs, modules, flags }: MatrixRun): Promise<Results | undefined> {
  const out = `${FULL_REPORTS}/${name}`;
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  const log = openSync(`${out}/terminal.txt`, 'w');
  const env = {
    ...process.env,
    LITELLM_MASTER_KEY: `sk-${randomBytes(32).toString('hex')}`,
    ...(programs && { PATH: resolve('.real', programs) + delimiter + process.env.PATH }),
    ...(modules && { NODE_PATH: resolve('.real', modules) }),
  };
  const args = [CALLPROOF, 'run', ...flags, '--out', out];
  await once(spawn(process.execPath, args, { stdio: ['ignore', log, log], env }), 'close');
  const path = `${out}/results.json`;
  if (!existsSync(path)) return undefined;
  // A server's error may quote its own files, and where they lie is nobody's business.
  const text = readFileSync(path, 'utf8').replaceAll(realpathSync('.real'), '.real');
  return JSON.parse(text.replaceAll(`${process.cwd()}/`, '')) as Results;
}

function compare(group: MatrixRun['group']): void {
  const paths = RUNS.filter((run) => run.group === group)
    .map(compactPath)
    .filter(existsSync);
  const out = `${FULL_REPORTS}/${group}`;
  if (paths.length < 2) return;
  const args = [CALLPROOF, 'compare', ...paths, '--out', out];
  if (spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0)
    copyFileSync(`${out}/comparison.md`, `reports/${group}.md`);
  else process.exitCode = 1;
}
