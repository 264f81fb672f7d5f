import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { parseDocument } from 'yaml';
import { BUILT_IN_CORPUS } from '../../../dist/corpus/dialect.js';
import { loadCorpus } from '../../../dist/corpus/load-corpus.js';
import { atMost, count, duration, type Figure, within } from '../figure.ts';
import { installed } from '../installed.ts';
import { wallMs } from '../measure.ts';
import { type FinishedRun, passingRun } from '../run-callproof.ts';
import { scratchFolder } from '../scratch-folder.ts';

const TIMES = 10;
const MOST_MEGABYTES = 512;

export async function* scale(): AsyncGenerator<Figure> {
  const small = await runCopies(1);
  const large = await runCopies(TIMES);
  yield {
    what: `Ten times the corpus, ${count(large.results.cases.length)} cases`,
    measured: duration(large.ms),
    beside: `${duration(small.ms)} for the corpus`,
    ...atMost(large.ms / small.ms, TIMES),
  };
  yield {
    what: 'Its peak memory',
    measured: `${count(large.peakMegabytes)} MB`,
    beside: `${count(small.peakMegabytes)} MB for the corpus`,
    goal: { text: `under ${MOST_MEGABYTES} MB`, isMet: large.peakMegabytes < MOST_MEGABYTES },
  };
  const beside = `${duration(await timeToOpen(small))} for the corpus`;
  yield { what: 'Its report, opened in Chromium', beside, ...within(await timeToOpen(large), 2000) };
}

function runCopies(copies: number): Promise<FinishedRun> {
  const { entries } = loadCorpus();
  const folder = scratchFolder();
  for (const { id, aliases } of entries) {
    const original = readFileSync(join(BUILT_IN_CORPUS, `${id}.yaml`), 'utf8');
    const text = aliases.length > 0 ? withoutAliases(original) : original;
    for (let copy = 0; copy < copies; copy++) {
      const path = join(folder, String(copy), `${id}.yaml`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  }
  return passingRun(copies * entries.length, ['--corpus', folder]);
}

// No two cases may answer to one name.
function withoutAliases(text: string): string {
  const document = parseDocument(text, { intAsBigInt: true });
  document.delete('aliases');
  return document.toString();
}

async function timeToOpen({ out, results }: FinishedRun): Promise<number> {
  const executablePath = join(installed('chromium'), 'chromium');
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  try {
    const page = await browser.newPage({ offline: true });
    const firstRow = page.locator('.row .name code').first();
    const ms = await wallMs(async () => {
      await page.goto(pathToFileURL(join(out, 'index.html')).href);
      await firstRow.waitFor();
    });
    // Skipped cases are listed before those that passed.
    const first = results.cases.find(({ verdict }) => verdict === 'skip') ?? results.cases[0];
    assert.equal(await firstRow.textContent(), first?.id, 'The report starts with another case');
    return ms;
  } finally {
    await browser.close();
  }
}
