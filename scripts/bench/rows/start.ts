import assert from 'node:assert/strict';
import { atMost, duration, type Figure } from '../figure.ts';
import { sideBySide } from '../measure.ts';
import { CLI, passingRun } from '../run-callproof.ts';
import { runNode } from '../run-node.ts';

const ROUNDS = 7;

export async function* start(): AsyncGenerator<Figure> {
  yield await besideNode('`callproof --help`', 1.5, async () => {
    const { code, stdout, ms } = await runNode([CLI, '--help']);
    assert(code === 0 && stdout.includes('callproof run'), '--help printed no help');
    return ms;
  });
  yield await besideNode('A run of one case', 4, async () => {
    return (await passingRun(1, ['--only', 'hermes/single-call'])).ms;
  });
}

async function besideNode(what: string, goal: number, measure: () => Promise<number>): Promise<Figure> {
  const [ms, idle] = await sideBySide(ROUNDS, measure, async () => (await runNode(['--eval', '0'])).ms);
  const beside = `${duration(idle)} for Node with no program`;
  return { what, measured: duration(ms), beside, ...atMost(ms / idle, goal) };
}
