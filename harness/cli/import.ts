import { join } from 'node:path';
import type { Argv } from 'yargs';
import { importFixtures, NOTICES_FOLDER } from '../corpus/import/import-fixtures.ts';
import { counted, oneLine } from '../report/wording.ts';
import { CallproofError } from '../support/errors.ts';
import { shellQuote } from '../support/text.ts';
import { TEXT } from './flags.ts';
import { printOut } from './process.ts';

interface ImportArguments {
  paths: string[];
  out: string;
}

export function builder(yargs: Argv): Argv {
  return yargs
    .positional('paths', { type: 'string', array: true, describe: 'JSONL files, or folders of them' })
    .options({
      out: { ...TEXT, demandOption: true, describe: 'The corpus folder to write into' },
    })
    .example('$0 import canitoolcall/fixtures --out my-cases', 'Convert every family')
    .example('$0 run --corpus my-cases', 'Then replay them');
}

export function handler({ paths, out }: ImportArguments): void {
  const { imported, refused, hasNotices } = importFixtures(paths, out);
  const printLine = (line: string): void => printOut(`${oneLine(line)}\n`);
  for (const { where, id, reason } of refused)
    printLine(`Not converted: ${where}${id ? ` (${id})` : ''}: ${reason}.`);
  if (imported.size === 0) throw new CallproofError('file', 'No fixture was converted.');

  const licences = new Map<string, number>();
  for (const licence of imported.values()) licences.set(licence, (licences.get(licence) ?? 0) + 1);
  printLine(
    `Imported ${imported.size} of ${counted(imported.size + refused.length, 'fixture')} into ${out}.`,
  );
  printLine('Each case keeps its own licence, under "provenance":');
  for (const [licence, count] of [...licences].sort()) printLine(`- ${licence}: ${count}`);
  printLine(
    hasNotices
      ? `The licence texts are in ${join(out, NOTICES_FOLDER)}.`
      : 'No licence texts lay above the fixtures. Add them before you share the cases.',
  );
  printLine(`Replay them with: npx --no-install callproof run --corpus ${shellQuote(out)}`);
}
