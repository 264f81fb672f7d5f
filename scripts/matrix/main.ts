import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { compactResults } from '../../dist/report/comparison/compact-results.js';
import type { Results } from '../../dist/results/format.js';
import { type MatrixTarget, TARGETS } from './targets.ts';

const FULL_REPORTS = '.real/matrix-reports';
const compactPath = (name: string): string => `reports/results/${name}.json`;

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(TARGETS, name));
if (unknown !== undefined) {
  console.error(`Unknown target "${unknown}". Known: ${Object.keys(TARGETS).join(', ')}`);
  process.exit(2);
}

for (const [name, target] of Object.entries(TARGETS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  console.log(`\n${name}`);
  const results = measure(name, target);
  // A run that went wrong as a whole is no measure of its target.
  if (results?.problems.length === 0) {
    mkdirSync('reports/results', { recursive: true });
    writeFileSync(compactPath(name), compactResults(results));
  } else {
    console.error(`${name} did not run soundly here, so ${compactPath(name)} stays as it was.`);
    process.exitCode = 1;
  }
}
for (const group of ['replay', 'messages', 'live']) compare(group);

function measure(name: string, { installers, programs, modules, flags }: MatrixTarget): Results | undefined {
  if (!installers.every((installer) => execute('bash', [`scripts/install/${installer}.sh`]) === 0))
    return undefined;
  const out = `${FULL_REPORTS}/${name}`;
  rmSync(out, { recursive: true, force: true });
  callproof(['run', ...flags, '--timeout', '120', '--out', out], {
    LITELLM_MASTER_KEY: `sk-${randomBytes(32).toString('hex')}`,
    ...(programs && { PATH: resolve('.real', programs) + delimiter + process.env.PATH }),
    ...(modules && { NODE_PATH: resolve('.real', modules) }),
  });
  const path = `${out}/results.json`;
  if (!existsSync(path)) return undefined;
  // A server's error may quote its own files, and where the clone lies is nobody's business.
  return JSON.parse(readFileSync(path, 'utf8').replaceAll(`${process.cwd()}/`, '')) as Results;
}

function compare(group: string): void {
  const names = Object.keys(TARGETS).filter((name) => TARGETS[name]?.group === group);
  const paths = names.map(compactPath).filter(existsSync);
  const out = `${FULL_REPORTS}/${group}`;
  if (paths.length > 1 && callproof(['compare', ...paths, '--out', out]) === 0) {
    copyFileSync(`${out}/comparison.md`, `reports/${group}.md`);
  }
}

function callproof(args: string[], env: NodeJS.ProcessEnv = {}): number | null {
  return execute(process.execPath, ['dist/cli/main.js', ...args], env);
}

function execute(program: string, args: string[], env: NodeJS.ProcessEnv = {}): number | null {
  return spawnSync(program, args, { stdio: 'inherit', env: { ...process.env, ...env } }).status;
}
