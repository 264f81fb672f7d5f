import { availableParallelism, cpus, loadavg } from 'node:os';
import { messageOf } from '../../dist/support/errors.js';
import type { Figure, Row } from './figure.ts';
import { NotInstalled } from './installed.ts';
import { parsers } from './rows/parsers.ts';
import { puppet } from './rows/puppet.ts';
import { run } from './rows/run.ts';
import { scale } from './rows/scale.ts';
import { start } from './rows/start.ts';
import { stream } from './rows/stream.ts';
import { upstream } from './rows/upstream.ts';

const ROWS: Record<string, Row> = { start, parsers, stream, upstream, run, puppet, scale };
// It takes over a minute, and guards against one kind of mistake only.
const ONLY_BY_NAME = ['parsers'];
const EXIT_CODES = { wrong: 1, notRun: 2 };

// Scratch folders and started servers are cleaned up on exit, which a signal would skip.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(EXIT_CODES.notRun));

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(ROWS, name));
if (unknown !== undefined) {
  console.error(`There is no row "${unknown}". Rows: ${Object.keys(ROWS).join(', ')}`);
  process.exit(EXIT_CODES.notRun);
}

const load = loadavg()[0]?.toFixed(1);
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
console.log(`Node ${process.versions.node} on ${machine}, load average ${load} at the start.\n`);
printCells(['Row', 'What', 'Measured', 'Beside', 'Ratio', 'Goal', 'Result']);
printCells(Array(7).fill('---'));

for (const [name, row] of Object.entries(ROWS)) {
  if (named.length > 0 ? !named.includes(name) : ONLY_BY_NAME.includes(name)) continue;
  try {
    for await (const figure of row()) printFigure(name, figure);
  } catch (error) {
    const isMissing = error instanceof NotInstalled;
    const reason = messageOf(error).split('\n')[0] ?? '';
    printCells([`\`${name}\``, reason, '', '', '', '', isMissing ? '**not run**' : '**failed**']);
    if (isMissing) process.exitCode ??= EXIT_CODES.notRun;
    else process.exitCode = EXIT_CODES.wrong;
    if (!isMissing) console.error(error);
  }
}

function printFigure(row: string, { what, measured, beside = '', ratio, goal }: Figure): void {
  const times = ratio === undefined ? '' : `${Number(ratio.toPrecision(3))}×`;
  const result = goal && (goal.isMet ? 'met' : '**missed**');
  printCells([`\`${row}\``, what, measured, beside, times, goal?.text ?? '', result ?? '']);
}

function printCells(cells: string[]): void {
  console.log(`| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`);
}
