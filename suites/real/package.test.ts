import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { presetNames } from '../../harness/routes/read-target.ts';
import { packagePath } from '../../harness/support/package.ts';
import { runAction } from '../action.fixture.ts';
import { PUBLISHED_SCHEMAS, scratch } from '../callproof.fixture.ts';
import { readResults } from '../gateway.fixture.ts';

const MOST_KB = 40_000_000 / 1024;
const ROOT = packagePath('');
const QUIETLY = ['--no-audit', '--no-fund', '--prefer-offline'];

// Under `npm run`, these would point a nested npm at this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package_|lifecycle_|config_(local_)?prefix)|VITEST|GIT_(DIR|INDEX|WORK))/.test(name),
  ),
);
const sh = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const callproof = (cwd, ...args) => sh(cwd, 'npx', '--no-install', 'callproof', ...args);

/** A repository with what a commit of this working tree would hold. */
function cleanCopy() {
  const copy = scratch();
  for (const file of sh(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split(
    '\0',
  )) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file), { recursive: true });
  }
  sh(copy, 'git', 'init', '--quiet');
  sh(copy, 'git', 'add', '.');
  sh(
    copy,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--quiet',
    '--no-gpg-sign',
    '-m',
    'Copy',
  );
  return copy;
}

let copy;
let action;
beforeAll(() => {
  copy = cleanCopy();
  // The action's first step builds the copy, which npm pack needs too.
  action = runAction({ only: 'hermes/single-call' }, scratch(), copy);
});

test('the action builds itself from a fresh checkout', () => {
  expect(action.code, action.log).toBe(0);
  expect(action.summary).toContain('1 passed');
});

describe.each([
  ['npm pack', () => join(copy, sh(copy, 'npm', 'pack', '--silent').trim().split('\n').at(-1))],
  ['a git URL', () => `git+${pathToFileURL(copy)}`],
])('installed from %s', (_name, source) => {
  const project = scratch({ 'package.json': '{"type": "module"}' });
  const installed = join(project, 'node_modules/callproof');
  beforeAll(() => void sh(project, 'npm', 'install', ...QUIETLY, source()));

  test('it takes at most 40 MB of disk', async ({ annotate }) => {
    const kilobytes = Number.parseInt(sh(project, 'du', '-sk', 'node_modules'), 10);
    await annotate(`${kilobytes} KiB`);
    expect(kilobytes).toBeLessThan(MOST_KB);
  });

  test('it runs, with its corpus, templates, presets and schemas', () => {
    expect(callproof(project, 'run', '--only', '*/single-call')).toContain('PASSED');
    expect(readResults(join(project, 'callproof-report')).cases.length).toBeGreaterThan(20);
    const filesOf = (folder) => readdirSync(folder, { recursive: true }).sort();
    expect(filesOf(join(installed, 'corpus'))).toEqual(filesOf(join(copy, 'corpus')));
    const schemas = (folder) => filesOf(join(folder, 'dist')).filter((file) => file.endsWith('.schema.json'));
    expect(schemas(installed)).toEqual(expect.arrayContaining(PUBLISHED_SCHEMAS));
    const presets = JSON.parse(callproof(project, 'list', 'presets', '--json'));
    expect(presets.map(({ name }) => name)).toEqual(presetNames());
  });

  test('the library works, and has types that need no others', () => {
    const lines = [
      "import { check, loadCases, run } from 'callproof';",
      "const [first] = await loadCases({ only: 'hermes/single-call' });",
      "const { status, cases } = await run({ only: [first.id], api: ['chat'], updateBaseline: false });",
      'const { findings } = await check(\'data: {"choices": 1}\\n\\n\');',
      'console.log(status, cases[0].verdict, first.expect[0].tool_calls?.[0].name, findings[0].severity);',
      '// @ts-expect-error',
      "export const wrong = () => run({ via: 'nowhere' });",
      '// @ts-expect-error',
      'export const absent = [cases[0].nothing];',
    ];
    writeFileSync(join(project, 'use.ts'), lines.join('\n'));
    sh(project, join(copy, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts');
    expect(sh(project, 'node', 'use.js')).toBe('passed pass get_weather error\n');
    expect(existsSync(join(installed, 'docs/library.md'))).toBe(true);
  });

  test('callproof/vitest works, and has types', () => {
    symlinkSync(join(copy, 'node_modules/vitest'), join(project, 'node_modules/vitest'));
    const lines = [
      "import { testConformance } from 'callproof/vitest';",
      "testConformance({ only: 'hermes/single-call' });",
      '// @ts-expect-error',
      "export const wrong = () => testConformance({ target: { via: 'nowhere' } });",
    ];
    writeFileSync(join(project, 'a.test.ts'), lines.join('\n'));
    const bin = (name) => join(copy, 'node_modules/.bin', name);
    expect(sh(project, bin('vitest'), 'run', '--no-color')).toMatch(/Tests +2 passed/);
    sh(project, bin('tsc'), '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'a.test.ts');
  });
});
