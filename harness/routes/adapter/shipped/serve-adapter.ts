import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { messageOf } from '../../../support/errors.ts';
import type { Adapter, LoopJob, ParseJob } from '../adapter.ts';

type Request = { id: number } & (
  | { op: 'describe' }
  | ({ op: 'parse' } & ParseJob)
  | ({ op: 'loop' } & LoopJob)
);

/** The child's side of the protocol: answers requests until the input ends. */
export async function serveAdapter(adapter: Adapter): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line) as Request;
    const reply = await answer(adapter, request).catch((error: unknown) => ({ error: messageOf(error) }));
    process.stdout.write(`${JSON.stringify({ id: request.id, ...reply })}\n`);
  }
}

async function answer(adapter: Adapter, request: Request): Promise<object | undefined> {
  if (request.op === 'describe') return adapter.describe();
  return request.op === 'parse' ? adapter.parse?.(request) : adapter.loop?.(request);
}

// The library under test is the user's, so it is looked for from their folder, and then on NODE_PATH.
const requireFromHere = createRequire(resolve('package.json'));

/** Ends the adapter's process, saying what to install, if the package is missing. */
export function loadLibrary<Exports>(name: string): { library: Exports; version: string } {
  const manifest = requireFromHere.resolve
    .paths(name)
    ?.map((folder) => join(folder, name, 'package.json'))
    .find(existsSync);
  if (manifest === undefined) {
    process.stderr.write(`${name} is not installed in ${resolve()}. Run: npm install ${name}\n`);
    process.exit(1);
  }
  const { version } = JSON.parse(readFileSync(manifest, 'utf8')) as { version: string };
  return { library: requireFromHere(name) as Exports, version };
}
