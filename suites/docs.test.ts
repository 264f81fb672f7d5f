import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../harness/support/package.ts';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(packagePath('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const proseOf = (page) => readFileSync(packagePath(page), 'utf8').replace(/^ *```[\s\S]*?^ *```/gm, '');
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
  expect(relativeLinks('docs/verdicts.md')).toContain('cases.md#splits');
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
