import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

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
