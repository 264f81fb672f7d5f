import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CallproofError } from '../../../support/errors.ts';
import type { LlamaLibrary } from './llama-library.ts';

const NAME = 'node-llama-cpp';

/** Under `npx` or a global install, the user's own packages are not beside ours. */
export async function importLlamaLibrary(): Promise<LlamaLibrary> {
  const entry = resolveFrom(import.meta.url) ?? resolveFrom(resolve('package.json'));
  if (entry) return import(pathToFileURL(entry).href);
  throw new CallproofError(
    'setup',
    `--gguf needs ${NAME}, which is not installed. In this folder, run: npm install --ignore-scripts ${NAME}`,
  );
}

function resolveFrom(file: string): string | undefined {
  try {
    return createRequire(file).resolve(NAME);
  } catch {
    return undefined;
  }
}
