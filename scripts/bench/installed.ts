import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packagePath } from '../../dist/support/package.js';

export class NotInstalled extends Error {}

/** The folder under .real/ that `scripts/install/INSTALLER.sh` fills. */
export function installed(installer: string): string {
  const name = installer.replace('extra/', '');
  const folder = packagePath(`.real/${name}`);
  if (existsSync(join(folder, '.installed'))) return folder;
  throw new NotInstalled(`${name} is missing. Run \`bash scripts/install/${installer}.sh\``);
}

export function loadPeer<Library>(installer: string, name: string): { library: Library; label: string } {
  const folder = installed(installer);
  const require = createRequire(join(folder, 'package.json'));
  const { version } = require(join(folder, 'node_modules', name, 'package.json')) as { version: string };
  return { library: require(name) as Library, label: `${name} ${version}` };
}
