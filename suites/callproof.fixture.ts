import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { packagePath } from '../harness/support/package.ts';

export const CLI = packagePath('dist/cli/main.js');

/** A temporary folder holding `files`. A value that is not text or bytes is written as YAML. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(process.env.CALLPROOF_TEST_SCRATCH, 'folder-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), isRaw ? content : stringify(content));
  }
  return folder;
}

/** Starts the built command. `done` resolves with its exit code and output. */
export function startCallproof(args, { env = {}, cwd = undefined } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...process.env, NO_COLOR: '1', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const done = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  return { child, output, done };
}

export function callproof(args, options = {}) {
  return startCallproof(args, options).done;
}

/** Where in dist/ the first release had its schemas. */
export const PUBLISHED_SCHEMAS = [
  'corpus/case.schema.json',
  'corpus/dialect.schema.json',
  'corpus/import/imported-record.schema.json',
  'reference/responses/responses-request.schema.json',
  'report/comparison/compact.schema.json',
  'routes/adapter/adapter.schema.json',
  'routes/live/scenario.schema.json',
  'routes/target/target.schema.json',
  'run/baseline/baseline.schema.json',
  'run/results.schema.json',
  'wire/chat-request.schema.json',
  'wire/saved/wire-case.schema.json',
];
