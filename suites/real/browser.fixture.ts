import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect } from 'vitest';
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

/** For each link, the number that it starts with and the number of rows that it then lists. */
export function countsAndLists(page, links, rows) {
  return page.locator(links).evaluateAll(async (all, rows) => {
    const pairs = [];
    for (const link of all.filter((one) => !one.closest('[hidden]'))) {
      link.click();
      await new Promise((resolve) => setTimeout(resolve));
      pairs.push([Number.parseInt(link.textContent, 10), document.querySelectorAll(rows).length]);
    }
    return pairs;
  }, rows);
}

/** Scrolls to the end, follows the link from there, and expects to be back at the end after Back and after a reload. */
export async function expectPlaceKept(page, link) {
  const top = () =>
    page.locator('footer').evaluate((footer) => Math.round(footer.getBoundingClientRect().top));
  // Rows get their true height only when they are seen.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) {
      scrollTo(0, document.body.scrollHeight);
      await new Promise(requestAnimationFrame);
    }
  });
  const before = await top();
  await link.evaluate((one) => one.click());
  await page.waitForURL(/#list/);
  for (const move of [() => page.goBack(), () => page.reload()]) {
    await move();
    await expect.poll(async () => Math.abs((await top()) - before), { timeout: 20_000 }).toBeLessThan(3);
  }
}
