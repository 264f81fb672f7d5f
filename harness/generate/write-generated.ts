import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DIALECT_FILE } from '../corpus/dialect.ts';
import { caseToYaml, toYaml } from '../corpus/write-case.ts';
import { CallproofError, cannotWrite } from '../support/errors.ts';
import { checkWritable } from '../support/files.ts';
import type { Generated } from './collection.ts';
import { inferDialect, TEMPLATE_FILE } from './infer-dialect.ts';
import type { TurnWriter } from './turn-writer.ts';

/** The hash of each file as it was generated, by which a later run tells its own files from a person's. */
const LEDGER = '.generated';

export type Files = Map<string, string>;

export function caseFilesOf({ cases }: Generated): Files {
  return new Map(cases.map((testCase) => [`${basename(testCase.id)}.yaml`, caseToYaml(testCase)]));
}

export function dialectFilesOf(writer: TurnWriter): Files {
  return new Map([
    [DIALECT_FILE, toYaml(inferDialect(writer))],
    [TEMPLATE_FILE, (writer.template.model.chatTemplate ?? '').replace(/\r\n?/g, '\n')],
  ]);
}

/** Takes the place of what was generated there before, and returns how many files that was. No other file is touched. */
export function writeGenerated(folder: string, files: Files): number {
  const ledger = join(folder, LEDGER);
  checkWritable(ledger);
  const lineOf = (name: string, text: string): string =>
    `${hash('sha256', text.replaceAll('\r\n', '\n'))}  ${name}`;
  const lineAt = (name: string): string | undefined =>
    existsSync(join(folder, name)) ? lineOf(name, readFileSync(join(folder, name), 'utf8')) : undefined;
  try {
    const lines = existsSync(ledger) ? readFileSync(ledger, 'utf8').split(/\r?\n/) : [];
    const untouched = lines.flatMap((line) => {
      const name = basename(line.split('  ')[1] ?? '');
      return name && lineAt(name) === line ? name : [];
    });
    for (const [name, text] of files) {
      if (untouched.includes(name) || [undefined, lineOf(name, text)].includes(lineAt(name))) continue;
      throw new CallproofError(
        'file',
        `${join(folder, name)} is already there, and was written or edited by someone. Nothing was changed. Move it, or choose another --out.`,
      );
    }
    for (const name of untouched) rmSync(join(folder, name));
    mkdirSync(folder, { recursive: true });
    writeFileSync(ledger, [...files].map(([name, text]) => `${lineOf(name, text)}\n`).join(''));
    for (const [name, text] of files) writeFileSync(join(folder, name), text);
    return untouched.length;
  } catch (error) {
    throw error instanceof CallproofError ? error : cannotWrite(folder, error);
  }
}

/** For a person: what gave no case, and why. */
export function leftOutLines({ leftOut }: Generated): string[] {
  return [...leftOut].map(([reason, all]) => {
    const ids = [...new Set(all)];
    return `Left out ${all.length}, since ${reason}: ${ids.slice(0, 4).join(', ')}${ids.length > 4 ? ', …' : '.'}`;
  });
}
