import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { comparisonHtml } from '../../harness/report/comparison/comparison-html.ts';
import { matricesOf } from '../../harness/report/comparison/matrices.ts';
import { compare, liveRun, named, scenario } from '../../harness/report/comparison/runs.fixture.ts';
import { htmlReport } from '../../harness/report/html/html-report.ts';
import {
  failingCase,
  HOSTILE,
  hostileResults,
  passingCase,
  unjudgedCase,
} from '../../harness/report/results.fixture.ts';
import { scratch } from '../callproof.fixture.ts';
import { launchBrowser } from './browser.fixture.ts';

const pageOf = (...runs) => {
  const comparison = compare(...runs);
  return comparisonHtml(comparison, matricesOf(comparison));
};
const replays = () =>
  pageOf(
    named('first', [
      passingCase('hermes/a'),
      passingCase('hermes/b'),
      passingCase('mimo/c'),
      passingCase('qwen/d'),
    ]),
    named('second', [
      passingCase('hermes/a'),
      failingCase('hermes/b'),
      passingCase('mimo/c'),
      unjudgedCase('qwen/d', 'skip', 'No.'),
    ]),
  );

let browser;
let mishaps = [];

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

// Every test also shows that the page asks for nothing and logs nothing, such as a breach of its policy.
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const seen = mishaps;
  mishaps = [];
  expect(seen).toEqual([]);
});

async function open(html, hash = '', options = {}) {
  const path = join(scratch(), 'page.html');
  writeFileSync(path, html);
  const { href } = pathToFileURL(path);
  const page = await browser.newPage({ offline: true, ...options });
  page.on('request', (request) => request.url() === href || mishaps.push(request.url()));
  page.on('console', (message) => mishaps.push(message.text()));
  page.on('pageerror', (error) => mishaps.push(error.message));
  await page.goto(href + hash);
  return page;
}

const texts = (page, selector) =>
  expect.poll(() => page.locator(selector).allTextContents(), { timeout: 20_000 });
const CASES = '.versus:visible .name code';

test('the filter leaves the rows that differ, and a cell opens the outputs side by side', async () => {
  const page = await open(replays());
  await page.getByLabel('Rows that differ').check();
  await texts(page, '.matrix tbody tr:visible code').toEqual(['hermes', 'qwen', 'expect/content']);
  await page.getByLabel('Real differences').check();
  await texts(page, CASES).toEqual(['hermes/b']);

  await page.getByRole('link', { name: '1/2' }).click();
  await texts(page, CASES).toEqual(['hermes/b', 'hermes/a']);
  await texts(page, '[open] .sides h3').toEqual(['Expected', 'first pass', 'second fail']);
  await texts(page, '[open] .added').toEqual(['</tool_call>']);
  const [first, second] = await Promise.all(
    [1, 2].map((place) => page.locator('[open] article').nth(place).boundingBox()),
  );
  expect([second.y, second.x > first.x]).toEqual([first.y, true]);
});

test('it works by keyboard, in the dark and on a narrow screen', async () => {
  const page = await open(replays(), '', { colorScheme: 'dark', viewport: { width: 375, height: 700 } });
  for (const key of ['j', 'j', 'Enter']) await page.keyboard.press(key);
  await texts(page, '[open] .name code').toEqual(['qwen/d']);
  await page.keyboard.press('/');
  await page.keyboard.type('mimo');
  await texts(page, CASES).toEqual(['mimo/c']);
  const seen = await page.evaluate(() => [
    getComputedStyle(document.body).backgroundColor,
    document.documentElement.scrollWidth,
  ]);
  expect(seen).toEqual(['rgb(18, 20, 23)', 375]);
});

test('hostile text stays text, also in a case that was packed', async () => {
  const page = await open(pageOf(hostileResults(120), hostileResults(120)));
  const last = page.locator('.versus:has([data-slot])').last();
  await last.locator('summary').click();
  await expect
    .poll(() => page.locator('[open] .sides').textContent(), { timeout: 20_000 })
    .toContain('<img src=x');
  expect([await page.locator('img').count(), await page.title()]).toEqual([
    0,
    expect.stringMatching(/callproof$/),
  ]);
});

test('live runs are charted, and only the difference that a test supports is marked', async () => {
  const run = (name, clear, slight) =>
    liveRun(name, [scenario('live/t/clear', clear), scenario('live/t/slight', slight)]);
  const page = await open(pageOf(run('first', 'p'.repeat(20), 'ppp'), run('second', 'f'.repeat(20), 'ppf')));
  expect(await page.locator('header').innerText()).toContain(
    'first keeps the rules more often than second (p < 0.001)',
  );
  await texts(page, '.versus:has(.name .mark) .name code').toEqual(['live/t/clear']);
  await texts(page, '.board td:nth-child(2)').toEqual([
    expect.stringContaining('23/23, 86–100%'),
    expect.stringContaining('2/23, 2–27%'),
  ]);
  expect((await page.locator('.board .interval').first().boundingBox()).width).toBeGreaterThan(10);
  await texts(page, '#speed .label').toEqual(['first', 'second']);
});

test("a live run's own report shows rates and the model's doing, and no emission", async () => {
  const declined = scenario('live/t/a', 'ps');
  declined.live.trials[1].modelNotes = [HOSTILE];
  declined.live.request = { messages: [{ role: 'user', content: HOSTILE }] };
  const page = await open(htmlReport(liveRun('first', [declined])), '#case/live/t/a');
  await texts(page, '.row > [open] > summary .rate b').toEqual(['100%', '50%']);
  const readCase = () => page.locator('.case').innerText();
  await expect
    .poll(readCase, { timeout: 20_000 })
    .toMatch(/The model's doing.*<img src=x.*the model made no call/s);
  const details = await readCase();
  expect([details.includes('What the model wrote'), await page.locator('img').count()]).toEqual([false, 0]);
});
