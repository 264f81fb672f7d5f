import { statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { CallproofError } from '../../support/callproof-error.ts';
import type { TargetSettings } from './target-settings.ts';

/** Says how to get a missing program, which a shell's "not found" would not. */
export function checkPrograms({ requires = {}, env }: TargetSettings): void {
  const folders = (env?.PATH ?? process.env.PATH ?? '').split(delimiter);
  const endings = ['', ...(process.env.PATHEXT?.split(delimiter) ?? [])];
  for (const [program, advice] of Object.entries(requires)) {
    const paths = folders.flatMap((folder) => endings.map((ending) => resolve(folder, program + ending)));
    if (!paths.some(isFile)) throw new CallproofError('setup', `${program} is not on the PATH. ${advice}`);
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
