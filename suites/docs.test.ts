import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import yargs from 'yargs';
import { COMMANDS } from '../harness/cli/main.ts';
import { DIALECT_SCHEMA } from '../harness/corpus/dialect.schema.ts';
import { BASELINE_SCHEMA } from '../harness/results/baseline/baseline.schema.ts';
import { TARGET_SCHEMA } from '../harness/routes/target/target.schema.ts';
import { packagePath } from '../harness/support/package.ts';
import { schemaChecker } from '../harness/support/schema-checker.ts';
import { callproof } from './callproof.fixture.ts';
import { blocksOf, expectSession, outputPattern, PAGES, SESSIONS, textOf } from './manual.fixture.ts';

const WRITTEN_PAGES = PAGES.filter((page) => !/\/(rules|faults|findings|matrix)\.md$/.test(page));

const proseOf = (page) => textOf(page).replace(/^ *```[\s\S]*?^ *```/gm, '');
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, captured]) => captured);

/** The anchors that GitHub gives a page's headings. A repeated one is numbered. */
function anchorsOf(page) {
  const slugs = captures(proseOf(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

function relativeLinks(page) {
  const text = proseOf(page).replace(/`[^`\n]*`/g, '');
  return captures(text, /\]\(([^)\s]+)/g).filter((link) => !/^[a-z]+:/.test(link));
}

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path === '' ? page : join(dirname(page), decodeURIComponent(path));
  if (!existsSync(packagePath(target))) return false;
  return anchor === undefined || !target.endsWith('.md') || anchorsOf(target).includes(anchor);
}

test.each(PAGES)('every relative link and anchor in %s resolves', (page) => {
  expect(relativeLinks(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test('the package has the manual, and every file that it links to', () => {
  const listing = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], {
    cwd: packagePath(''),
  });
  const packed = JSON.parse(listing)[0].files.map(({ path }) => `${path}/`);
  const linked = PAGES.flatMap((page) =>
    relativeLinks(page).map((link) => join(dirname(page), link.split('#')[0], '/')),
  );
  const isPacked = (path) => path === './' || packed.some((file) => file.startsWith(path));
  expect([...PAGES, ...linked].filter((path) => !isPacked(path))).toEqual([]);
});

test('links are found, and a missing file or anchor does not resolve', () => {
  expect(relativeLinks('docs/verdicts.md')).toContain('cases.md#how-a-case-runs');
  expect(resolves('docs/verdicts.md', 'no-such-page.md')).toBe(false);
  expect(resolves('docs/verdicts.md', 'cases.md#no-such-heading')).toBe(false);
});

test('every case that the findings cite exists', () => {
  // Rule ids have the shape of case ids.
  const rules = captures(proseOf('docs/rules.md'), /^### (.+)$/gm);
  const cited = captures(proseOf('docs/findings.md'), /`([a-z][\w.-]*(?:\/[\w.-]+)+)`/g).filter(
    (id) => !rules.includes(id),
  );
  expect(cited).not.toEqual([]);
  expect(cited.filter((id) => !existsSync(packagePath(`corpus/${id}.yaml`)))).toEqual([]);
});

test('the written pages have under 15,000 words', () => {
  expect(WRITTEN_PAGES.map(textOf).join(' ').match(/\S+/g).length).toBeLessThan(15_000);
});

// Those that need a server are in suites/real.
test.each(SESSIONS.filter(({ isReal }) => !isReal))('$page shows what its commands print', (session) =>
  expectSession(session),
);

test('shown output must be whole lines in order, with every gap marked', () => {
  const output = 'one (1)\ntwo\nthree\n';
  expect(output).toMatch(outputPattern(['one (…)', '…', 'three']));
  for (const shown of [['one (1)', 'three'], ['one'], ['three', '…', 'two']]) {
    expect(output).not.toMatch(outputPattern(shown));
  }
});

/** Reads a command line as callproof would, and runs nothing. */
async function parseCommand(line) {
  const parser = yargs().strict().demandCommand().fail(false);
  for (const [usage, summary, load] of COMMANDS) {
    parser.command(usage, summary, async (yargs) => (await load()).builder(yargs));
  }
  return parser.parseAsync(line);
}

test('every command line has only flags and choices that exist', async () => {
  const lines = PAGES.flatMap((page) => [
    ...captures(blocksOf(page, 'sh|console').join(''), /^(?:\$ )?npx callproof ([^>\n]+)/gm),
    ...captures(proseOf(page), /`npx callproof ([^`]+)`/g),
  ]);
  expect(lines.length).toBeGreaterThan(30);
  for (const line of lines) await expect(parseCommand(line), line).resolves.toBeDefined();
  await expect(parseCommand('run --dialekt hermes')).rejects.toThrow('Unknown argument');
});

test.each([
  ['docs/targets.md', TARGET_SCHEMA],
  ['docs/live.md', TARGET_SCHEMA],
  ['docs/baselines.md', BASELINE_SCHEMA],
  ['docs/dialects.md', DIALECT_SCHEMA],
])('the file in %s fits its schema', (page, schema) => {
  expect(schemaChecker(schema)(parse(blocksOf(page, 'yaml')[0]))).toBeUndefined();
});

const listed = async (kind) => JSON.parse((await callproof(['list', kind, '--json'])).stdout);

// "Over N" may fall short by a tenth, so that a new case needs no edit.
test.each([
  ['cases', /(over )?(\d[\d,]*) cases in/gi],
  ['dialects', /(over )?(\d[\d,]*) dialects/gi],
  ['rules', /(over )?(\d[\d,]*) \[?rules/gi],
  ['faults', /(over )?(\d[\d,]*) \[?seeded faults/gi],
])('the README counts the %s rightly', async (kind, pattern) => {
  const [[, over, figure], ...repeats] = proseOf('README.md').replaceAll('\n', ' ').matchAll(pattern);
  const [stated, { length }] = [Number(figure.replaceAll(',', '')), await listed(kind)];
  expect(repeats).toEqual([]);
  if (over) expect(length).toSatisfy((count) => count > stated && count <= stated * 1.1);
  else expect(length).toBe(stated);
});

test('the manual names every preset', async () => {
  const named = captures(WRITTEN_PAGES.map(proseOf).join(''), /`(?:--target )?([\w-]+)`/g);
  expect((await listed('presets')).filter(({ name }) => !named.includes(name))).toEqual([]);
});

test('the README repeats the headline of the coverage report', () => {
  const headline = (page) => /Of (\d+) public bug reports.*?caught\W+(\d+)/s.exec(textOf(page)).slice(1);
  expect(headline('README.md')).toEqual(headline('reports/coverage.md'));
});
