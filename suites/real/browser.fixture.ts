import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { packagePath } from '../../harness/support/package.ts';

const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));

export function launchBrowser() {
  const executablePath =
    process.env.CALLPROOF_CHROMIUM || [...onPath, packagePath('.real/chromium/chromium')].find(existsSync);
  if (!executablePath)
    throw new Error('No browser. Run scripts/install/chromium.sh or set CALLPROOF_CHROMIUM.');
  // Playwright's own flags already stop updates, sync and background requests.
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
