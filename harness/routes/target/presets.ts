import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packagePath } from '../../support/package.ts';

const FOLDERS = ['puppet', 'adapter'].map((route) => packagePath(`harness/routes/${route}/presets`));

function presetFiles(): string[] {
  return FOLDERS.flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)));
}

export function presetNames(): string[] {
  return presetFiles().map((file) => basename(file, '.yaml'));
}

/** The target file that ships under this name. */
export function presetPath(name: string): string | undefined {
  return presetFiles().find((file) => basename(file, '.yaml') === name);
}
