import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packagePath } from '../../support/package.ts';

const FOLDER = packagePath('harness/routes/puppet/presets');

export function presetNames(): string[] {
  return readdirSync(FOLDER).map((file) => basename(file, '.yaml'));
}

/** The target file that ships under this name. */
export function presetPath(name: string): string | undefined {
  return presetNames().includes(name) ? join(FOLDER, `${name}.yaml`) : undefined;
}
