import assert from 'node:assert/strict';
import { loadCorpus } from '../../../dist/corpus/load-corpus.js';
import { duration, type Figure, within } from '../figure.ts';
import { median, sideBySide } from '../measure.ts';
import { CLI, passingRun } from '../run-callproof.ts';
import { runNode } from '../run-node.ts';

const ROUNDS = 5;

export async function* start(): AsyncGenerator<Figure> {
  const [help, idle] = await sideBySide(
    ROUNDS,
    async () => {
      const { code, stdout, ms } = await runNode([CLI, '--help']);
      assert(code === 0 && stdout.includes('callproof run'), '--help printed no help');
      return ms;
    },
    async () => (await runNode(['--eval', '0'])).ms,
  );
  const beside = `${duration(idle)} for Node with no program`;
  yield { what: '`callproof --help`', beside, ...within(help, 150) };

  const only = ['--only', loadCorpus().entries[0]?.id ?? ''];
  const times: number[] = [];
  while (times.length < ROUNDS) times.push((await passingRun(1, only)).ms);
  yield { what: 'A run of one case', measured: duration(median(times)), beside };
}
