import { execFile } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../harness/support/package.ts';
import { shellQuote } from '../harness/support/text.ts';
import { CLI, scratch } from './callproof.fixture.ts';

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(packagePath('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

export const textOf = (page) => readFileSync(packagePath(page), 'utf8');

/** The page's code blocks in a language, with continued lines joined. */
export function blocksOf(page, language) {
  const blocks = textOf(page).matchAll(new RegExp(`^\`\`\`(?:${language})\\n(.*?)^\`\`\``, 'gms'));
  return [...blocks].map(([, text]) => text.replaceAll('\\\n', ''));
}

/** The blocks whose first line is a comment that names their file. */
export function filesOf(page) {
  return blocksOf(page, 'yaml|js').flatMap((text) => {
    const [, name] = /^(?:#|\/\/) (\S+\.\w+)\n/.exec(text) ?? [];
    return name ? [[name, text]] : [];
  });
}

/** Each `console` block: its commands, and what it shows of the last one's output. */
export const SESSIONS = PAGES.flatMap((page) =>
  blocksOf(page, 'console').map((block) => {
    const lines = block.trimEnd().split('\n');
    return {
      page,
      commands: lines.flatMap((line) => (line.startsWith('$ ') ? line.slice(2) : [])),
      shown: lines.filter((line) => !line.startsWith('$ ')),
      isReal: block.includes('llama-server'),
    };
  }),
);

/** Matches whole lines that follow each other. `…` stands for any text in a line, or alone for any lines. */
export function outputPattern(shown) {
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const lines = shown.map((line) =>
    line === '…' ? '(?:.*\\n)*' : `${literal(line).replaceAll('…', '.*')}\\n`,
  );
  return new RegExp(`^${lines.join('')}`, 'm');
}

/** Types a session into a shell, in a folder with the page's files and these links into the clone. */
export async function expectSession({ page, commands, shown }, links = {}) {
  const cwd = scratch({
    ...Object.fromEntries(filesOf(page)),
    // Outside a clone, the real npx would look for callproof in a registry.
    'bin/npx': `#!/bin/sh\nshift\nexec ${shellQuote(process.execPath)} ${shellQuote(CLI)} "$@"\n`,
  });
  chmodSync(join(cwd, 'bin/npx'), 0o755);
  for (const [name, path] of Object.entries({ corpus: 'corpus', ...links })) {
    symlinkSync(packagePath(path), join(cwd, name));
  }
  const env = { ...process.env, NO_COLOR: '1', PATH: [join(cwd, 'bin'), process.env.PATH].join(delimiter) };
  let output = '';
  for (const command of commands) {
    const { code, text } = await new Promise((resolve) => {
      execFile('sh', ['-c', command], { cwd, env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, text: stdout + stderr }),
      );
    });
    expect([0, 1], text).toContain(code);
    output = text;
  }
  expect(shown.filter((line) => line !== '…')).not.toEqual([]);
  expect(output).toMatch(outputPattern(shown));
}
