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
import { countsAndLists, expectPlaceKept, launchBrowser } from './browser.fixture.ts';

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
  await page.locator('html.scripted').waitFor();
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

  await page.getByRole('link', { name: '1 of 2 wrong' }).click();
  await texts(page, CASES).toEqual(['hermes/b']);
  await texts(page, '[open] .sides h3').toEqual(['Expected', 'first pass', 'second fail']);
  await texts(page, '[open] .added').toEqual(['</tool_call>']);
  const [first, second] = await Promise.all(
    [1, 2].map((place) => page.locator('[open] article').nth(place).boundingBox()),
  );
  expect([second.y, second.x > first.x]).toEqual([first.y, true]);
});

const TAGS = ['<tool_call>', '</tool_call>'];
const claiming = (name, cases, claims = ['hermes', 'mimo']) =>
  named(name, cases, { target: { name, version: '1', claims }, markers: { hermes: TAGS, mimo: TAGS } });
const ids = (dialect, count) => Array.from({ length: count }, (_, place) => `${dialect}/${place}`);
const ALL = [...ids('hermes', 6), ...ids('mimo', 2)];
const repeatsRole = (id) =>
  passingCase(id, {
    verdict: 'fail',
    findings: failingCase(id, {
      rule: 'role/once',
      message: 'The role is repeated.',
      harms: ['openai-python'],
    }).findings,
  });
/** One leaks markup in two cases, one has a fault of the wire everywhere and lacks mimo, and one only relays. */
const servers = () =>
  pageOf(
    claiming(
      'leaky',
      ALL.map((id) => (id.endsWith('/0') ? failingCase(id) : passingCase(id))),
    ),
    claiming(
      'repeating',
      ALL.map((id) => (id.startsWith('mimo') ? unjudgedCase(id, 'skip', 'No parser.') : repeatsRole(id))),
    ),
    claiming(
      'relay',
      ALL.map((id) => passingCase(id, { relayed: true })),
      [],
    ),
  );
const row = (page, name) =>
  page
    .locator('.matrix tr', { has: page.getByText(name, { exact: true }) })
    .locator('td')
    .allInnerTexts();

test('like is scored with like, a relay is never green, and a fault of the wire is shown once', async () => {
  const page = await open(servers());
  expect(await row(page, 'hermes')).toEqual(['1 of 6 wrong', '0 of 6 wrong', 'not parsed']);
  expect(await row(page, 'mimo')).toEqual(['1 of 2 wrong', 'not judged', 'not parsed']);
  expect(await row(page, 'role/once')).toEqual(['0 of 6', '6 of 6', '0 of 6']);
  expect(await page.locator('.board-heading').allInnerTexts()).toEqual([
    expect.stringMatching(/^Targets that parse\s+Scored on the 6 cases/),
    expect.stringMatching(/^Targets that parse nothing/),
  ]);
  expect(await page.locator('header').innerText()).toMatch(
    /disagree on 1 of the 8.*repeating breaks role\/once in 6/s,
  );
  await page.getByLabel('Real differences').check();
  await texts(page, CASES).toEqual(['hermes/0']);
  await page.locator('.versus summary').click();
  await texts(page, '[open] .sides h3').toEqual([
    'Expected',
    'leaky fail',
    'repeating pass',
    'relay relayed',
  ]);
});

test("a family and a client narrow each server's bugs", async () => {
  const page = await open(servers());
  const summaries = () =>
    expect.poll(() => page.locator('.target > summary > span:visible .badge').allInnerTexts());
  await summaries().toEqual(['1 bug', '1 bug', 'not parsed']);
  await page.getByLabel('Model family').selectOption('mimo');
  await summaries().toEqual(['1 bug', 'not judged', 'not parsed']);
  await page.getByLabel('Model family').selectOption('hermes');
  await page.getByLabel('Client').selectOption('ai-sdk');
  await summaries().toEqual(['1 bug', '0 bugs', 'not parsed']);
  expect(await countsAndLists(page, '.target-bugs a', '.versus')).toEqual([[1, 1]]);
});

test('fixed bugs stand beside new ones', async () => {
  const page = await open(
    pageOf(
      claiming('x', [failingCase('hermes/a'), passingCase('hermes/b')]),
      claiming('x', [passingCase('hermes/a'), repeatsRole('hermes/b')]),
    ),
  );
  expect(await page.locator('.bug-changes > div').allInnerTexts()).toEqual([
    expect.stringMatching(/^Fixed bugs.*Markup leaks into the content/s),
    expect.stringMatching(/^New bugs.*The role is repeated/s),
  ]);
});

test('each count equals its list, and back and reload keep the place and the filters', async () => {
  const page = await open(servers(), '', { viewport: { width: 375, height: 500 } });
  await page.getByLabel('Rows that differ').check();
  await expectPlaceKept(page, page.getByRole('link', { name: '6 of 6' }));
  expect(await page.getByLabel('Rows that differ').isChecked()).toBe(true);
  const pairs = await countsAndLists(page, 'a[href^="#list"]', '.versus');
  expect([pairs.length > 4, pairs.filter(([count, listed]) => count !== listed)]).toEqual([true, []]);
});

test.each([1200, 375])('the headings of a table stay in view at a width of %i', async (width) => {
  const cases = Array.from({ length: 40 }, (_, place) => passingCase(`dialect-${place}/a`));
  const page = await open(pageOf(...['x', 'y', 'z'].map((name) => named(name, cases))), '', {
    viewport: { width, height: 500 },
  });
  const box = page.locator('.scroller');
  await box.evaluate((one) => {
    one.scrollTo(1e4, 1e4);
    scrollBy(0, one.getBoundingClientRect().top + 100);
  });
  await expect.poll(async () => Math.round((await box.locator('thead').boundingBox()).y)).toBe(0);
  expect((await box.locator('tbody th').last().boundingBox()).x).toBeCloseTo((await box.boundingBox()).x, 0);
});

test('a live headline names the rules that only some runs broke', async () => {
  const page = await open(
    pageOf(liveRun('x', [scenario('live/t/a', 'pp')]), liveRun('y', [scenario('live/t/a', 'pf')])),
  );
  expect(await page.locator('header').innerText()).toMatch(
    /do not prove a difference.*Only some runs broke tool-choice\/required/s,
  );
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
