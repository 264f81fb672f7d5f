import { cpSync, existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const NOTICES = 'THIRD_PARTY_NOTICES.md';
// A fixture file lies in fixtures/FAMILY/ of its repository.
const LEVELS_UP = ['.', '..', '../..'];

/** Copies the licence texts of the repository that holds `folder` into `destination`, and says whether it found any. */
export function copyNotices(folder: string, destination: string): boolean {
  const root = LEVELS_UP.map((up) => resolve(folder, up)).find((path) => existsSync(join(path, NOTICES)));
  if (root === undefined) return false;
  for (const name of [NOTICES, 'LICENSE', 'NOTICE', 'LICENSES']) {
    // Data files would be taken for cases.
    const filter = (path: string): boolean => !/\.(ya?ml|json)$/i.test(path);
    if (existsSync(join(root, name)))
      cpSync(join(root, name), join(destination, name), { recursive: true, filter });
  }
  return true;
}
