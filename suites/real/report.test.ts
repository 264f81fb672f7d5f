import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { failingCase, hostileResults, resultsOf } from '../../harness/report/results.fixture.ts';
import { writeReports } from '../../harness/report/write-reports.ts';
import { scratch } from '../callproof.fixture.ts';
import { failingRun } from '../failing-run.fixture.ts';
import { countsAndLists, expectPlaceKept, launchBrowser } from './browser.fixture.ts';

const FAILING = ['gemma4/backend-call', 'hermes/backend-call', 'hermes/blank-line'];

let browser;
let run;
let mishaps = [];

beforeAll(async () => {
  [browser, run] = await Promise.all([launchBrowser(), failingRun()]);
});
afterAll(() => browser?.close());

// Every test also shows that the page asks for nothing and logs nothing, such as a breach of its policy.
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const seen = mishaps;
  mishaps = [];
  expect(seen).toEqual([]);
});

async function open(hash = '', { path = join(run.out, 'index.html'), ...options } = {}) {
  const { href } = pathToFileURL(path);
  const page = await browser.newPage({ offline: true, ...options });
  page.setDefaultTimeout(20_000);
  page.on('request', (request) => request.url() === href || mishaps.push(request.url()));
  page.on('console', (message) => mishaps.push(message.text()));
  page.on('pageerror', (error) => mishaps.push(error.message));
  await page.goto(href + hash);
  if (options.javaScriptEnabled !== false) await page.locator('html.scripted').waitFor();
  return page;
}

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const listed = (page) => eventually(() => page.locator('.row .name code').allTextContents());
const opened = (page) => page.locator('.row > details[open]');
const openedId = (page) => opened(page).locator('.name code').textContent();
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

test('the top gives the verdict, and each fault once with the client that it breaks', async () => {
  const page = await open();
  expect(await page.locator('h1').innerText()).toMatch(/^Failed/);
  expect(await page.locator('header').innerText()).toContain(
    '5 of 6 judged: 3 failed, 1 skipped (1 undeliverable), 1 relayed unparsed, 1 passed',
  );
  expect(await page.locator('.bug summary b').allTextContents()).toEqual([
    'A turn with calls should finish with "tool_calls", but it finishes with "stop"',
    "The content's whitespace is changed",
  ]);
  const first = await page.locator('.bug').first().innerText();
  const { breaks, command, example } = run.results.bugs[0];
  for (const text of ['2 cases', breaks.replaceAll('`', ''), command, example.case, 'What the model wrote'])
    expect(first).toContain(text);
  expect(await page.locator('.bug .differs').first().innerText()).toMatch(/tool_calls\s+stop/);
});

test('a button copies a bug report that is ready to file', async () => {
  const page = await open('', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByRole('button', { name: 'Copy bug report' }).click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^# A turn with calls.*## The request.*## Expected.*## Received.*## To reproduce.*--only/s,
  );
});

test('each count equals the list that its link opens', async () => {
  const page = await open('#verdict=pass');
  expect(await countsAndLists(page, '.bug > a, .causes a[href^="#list"]', '.row')).toEqual([
    [2, 2],
    [1, 1],
    [1, 1],
  ]);
});

test('back and reload keep the place, the filters and what was open', async () => {
  const page = await open('', { viewport: { width: 375, height: 500 } });
  await page.getByRole('radio', { name: 'fail' }).check();
  await page.locator('.row summary', { hasText: 'A blank line stays' }).click();
  await expectPlaceKept(page, page.locator('.bug > a').first());
  await listed(page).toEqual(FAILING);
  expect(await openedId(page)).toBe('hermes/blank-line');
});

test('a loss on the way in is shown beside what was sent, with how the prompt was seen', async () => {
  const loss = { sent: 'depth: 59.913868 m', seen: 'depth: 59.9139 m', lost: '59.913868' };
  const lossy = failingCase('hermes/a', { rule: 'prompt/calls', loss, blame: 'template' });
  for (const variant of lossy.variants) variant.promptSeenBy = 'a render endpoint';
  const page = await open('', { path: writeReports(resultsOf([lossy]), scratch()) });
  expect(await page.locator('.bug .loss td').allTextContents()).toEqual([loss.sent, loss.seen]);
  expect(await page.locator('.bug .loss .lost').allTextContents()).toEqual([loss.lost]);
  expect(await page.locator('body').innerText()).toMatch(
    /seen through a render endpoint.*in the chat template/s,
  );
});

test('our own words have no raw backticks, and the word of a derailed puppet is explained', async () => {
  const derailed = failingCase('hermes/a', { message: 'Expected `content` "a `b`", got "~DERAILED~".' });
  const page = await open('', { path: writeReports(resultsOf([derailed]), scratch()) });
  expect(await page.locator('.bug .message').innerText()).toBe('Expected content "a `b`", got "~DERAILED~".');
  expect(await page.locator('.bug .caution').innerText()).toContain(
    '~DERAILED~ is what the test model writes',
  );
  expect(await (await open('#case/hermes/backend-call')).locator('body').innerText()).not.toContain('`');
});

test('filters combine, survive a reload and can be cleared', async () => {
  const page = await open();
  await page.getByRole('radio', { name: 'fail' }).check();
  await listed(page).toEqual(FAILING);
  await page.getByLabel('Dialect').selectOption('hermes');
  await listed(page).toEqual(FAILING.slice(1));
  await page.getByLabel('Rule').selectOption('expect/content');
  await listed(page).toEqual(['hermes/blank-line']);
  await page.reload();
  await listed(page).toEqual(['hermes/blank-line']);
  await page.getByRole('button', { name: 'Clear' }).click();
  await listed(page).toHaveLength(6);
});

test('search looks in titles and emissions, and says when nothing matches', async () => {
  const page = await open();
  await page.getByRole('searchbox').fill('UMBRELLA stays');
  await listed(page).toEqual(['hermes/blank-line']);
  await page.getByRole('searchbox').fill('umbrella sunny');
  await page.getByText('No case matches.').waitFor();
});

test('a link opens its case, also when it is filtered out or was renamed', async () => {
  const page = await open('#verdict=pass');
  await listed(page).toEqual(['gemma4/prose']);
  await page.locator('.bug > details > summary').last().click();
  await page.locator('.bug').getByRole('link', { name: 'hermes/blank-line' }).click();
  expect(await openedId(page)).toBe('hermes/blank-line');
  await opened(page).locator('.command').waitFor();
  expect(await openedId(await open('#case/hermes/paragraphs'))).toBe('hermes/blank-line');
});

test('a case shows the emission, the difference, the offending event and its source', async () => {
  const page = await open('#case/hermes/blank-line');
  const fold = opened(page).locator('.fold[open]');
  await fold.waitFor();
  expect(await fold.locator('.emission dd').textContent()).toBe('Rain.\n\nTake an umbrella.');
  expect(await fold.locator('.emission .cut').count()).toBeGreaterThan(0);
  expect(await fold.locator('.expected .removed').allTextContents()).toEqual(['\n']);
  await eventually(() => fold.locator('.offending').innerText()).toContain('expect/content');
  expect(await opened(page).getByRole('link').getAttribute('href')).toBe('https://example.com/report');
});

test('identical variants are folded, and markers are marked', async () => {
  const page = await open('#case/hermes/block');
  await opened(page).waitFor();
  expect(await opened(page).locator('.fold').count()).toBe(1);
  expect(await opened(page).locator('.chip').count()).toBe(5);
  expect(await opened(page).locator('.marker').allTextContents()).toEqual(['<tool_call>', '</tool_call>']);
});

test('the command can be copied', async () => {
  const page = await open('#case/hermes/blank-line', { permissions: ['clipboard-read', 'clipboard-write'] });
  await opened(page).getByRole('button', { name: 'Copy' }).click();
  const { command } = run.results.cases.find(({ id }) => id === 'hermes/blank-line');
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(command);
});

test('the keyboard alone can filter, search and open a case', async () => {
  const page = await open();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Enter', 'Tab', 'ArrowRight');
  await listed(page).toEqual(FAILING);
  await press('/');
  await page.keyboard.type('/backend');
  await listed(page).toEqual(FAILING.slice(0, 2));
  await press('Tab', 'Tab', 'j', 'Enter');
  expect(await openedId(page)).toBe('hermes/backend-call');
  await press('k');
  expect(await focused(page)).toContain('gemma4/backend-call');
});

test.each([
  ['light', 'rgb(255, 255, 255)'],
  ['dark', 'rgb(18, 20, 23)'],
])('the %s scheme fits a narrow screen', async (colorScheme, background) => {
  const page = await open('#case/hermes/backend-call', {
    colorScheme,
    viewport: { width: 340, height: 700 },
  });
  await opened(page).waitFor();
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(background);
  const widths = await page
    .locator('html, .case:visible')
    .evaluateAll((all) => all.map((one) => one.scrollWidth));
  expect(Math.max(...widths)).toBeLessThanOrEqual(340);
});

test('without scripts, a case can still be opened and read', async () => {
  const page = await open('', { javaScriptEnabled: false });
  await page.locator('summary', { hasText: 'A blank line stays' }).click();
  await eventually(() => opened(page).innerText()).toContain('Take an umbrella.');
  expect(await page.getByRole('searchbox').isVisible()).toBe(false);
});

test('hostile text stays text, in plain and in packed cases', async () => {
  const folder = scratch();
  const page = await open('', { path: writeReports(hostileResults(150), folder) });
  expect(await page.locator('.row > details').last().getAttribute('data-slot')).not.toBeNull();
  for (const row of [0, 149].map((index) => page.locator('.row').nth(index))) {
    await row.getByRole('link', { name: 'Link to' }).click();
    await eventually(() => row.locator('.message').first().innerText()).toContain('<img src=x onerror=');
  }
  expect(await page.locator('img, a:not([href^="#"])').count()).toBe(0);
  expect(await page.title()).toMatch(/^Failed/);

  const parseXml = (xml) =>
    new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('testcase').length;
  expect(await page.evaluate(parseXml, readFileSync(join(folder, 'junit.xml'), 'utf8'))).toBe(155);
});

test('8000 failing cases make a small page, in which the last can be found and opened', async () => {
  const cases = Array.from({ length: 8000 }, (_, index) => failingCase(`hermes/case-${index}`));
  const path = writeReports(resultsOf(cases), scratch());
  expect(statSync(path).size).toBeLessThan(3e6);
  const page = await open('#case/hermes/case-7999', { path });
  expect(await opened(page).locator('.added').textContent()).toBe('</tool_call>');
  await page.locator('[name=search]').fill('case-7998');
  await listed(page).toEqual(['hermes/case-7998']);
  await page.locator('#clear').click();
  await listed(page).toHaveLength(1000);
  await page.locator('#show-all').click();
  await listed(page).toHaveLength(8000);
});
