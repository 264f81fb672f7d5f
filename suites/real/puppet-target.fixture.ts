import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { listen } from '../../harness/support/http-server.ts';
import { packagePath } from '../../harness/support/package.ts';
import { callproof, scratch } from '../callproof.fixture.ts';

const PROGRAMS = ['.real/llama-server/bin', '.real/ollama/bin', '.real/vllm/bin'].map(packagePath);
const env = { PATH: [...PROGRAMS, process.env.PATH].join(delimiter) };

export const against = (preset) => ['--baseline', packagePath(`suites/real/baselines/${preset}.yaml`)];

export async function runPreset(preset, flags) {
  const out = scratch();
  const { code, stdout, stderr } = await callproof(['run', '--target', preset, '--out', out, ...flags], {
    env,
  });
  expect(stderr).toBe('');
  const results = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
  const caseOf = (id) => results.cases.find((result) => result.id === id);
  const rulesOf = (id) => caseOf(id).findings.map(({ rule }) => rule);
  return { code, stdout, results, caseOf, rulesOf, log: readFileSync(join(out, 'target.log'), 'utf8') };
}

/** Writes a reproduction, follows its instructions, and returns the buffered reply's message. */
export async function followReproduction(preset, caseId) {
  const out = join(scratch(), 'bug');
  const written = await callproof(['reproduce', caseId, '--target', preset, '--out', out], { env });
  expect(written.code, written.stderr).toBe(0);
  // Suites run side by side, so they cannot all have the port that a reproduction names.
  const free = await listen(createServer());
  await free.close();
  for (const path of ['start.sh', 'README.md'].map((name) => join(out, name))) {
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll('18080', String(free.port)));
  }
  const server = spawn('bash', [join(out, 'start.sh')], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'close');
  });
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => String(text).includes('Ready.') && resolve(undefined));
    server.on('exit', (code) => reject(new Error(`start.sh ended with ${code}`)));
  });
  const [curl] = /^curl .*buffered.*/m.exec(readFileSync(join(out, 'README.md'), 'utf8'));
  const { stdout } = await promisify(execFile)('bash', ['-c', curl], { cwd: out, timeout: 60_000 });
  return JSON.parse(stdout).choices[0].message;
}
