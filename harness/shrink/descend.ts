import { createHash } from 'node:crypto';
import type { Case } from '../corpus/case.ts';
import type { Reduction } from './splits.ts';

const STEPS_PER_ROUND = 16;
const LONGEST_CHAIN = 64;
const MOST_ROUNDS = 200;

interface Descent {
  testCase: Case;
  /** No single reduction is left that keeps the failure. */
  isMinimal: boolean;
}

/** Tries reductions in rounds, and goes on from the smallest that `keeps` accepts. `keeps` gives undefined to stop. */
export async function descend(
  start: Case,
  reduce: (testCase: Case) => Iterable<Reduction>,
  keeps: (cases: Case[]) => Promise<boolean[] | undefined>,
): Promise<Descent> {
  const tried = new Set<string>();
  const needed = new Set<string>();
  let current = start;

  function isNew(testCase: Case): boolean {
    const hash = createHash('sha256').update(JSON.stringify(testCase)).digest('base64');
    return tried.size < tried.add(hash).size;
  }

  // One trial can confirm many steps at once, which matters where a round restarts the target.
  function leaps(): Case[] {
    const chain = [current];
    while (chain.length <= LONGEST_CHAIN) {
      const [next] = take(reduce(chain.at(-1) as Case), 1, ({ label }) => !needed.has(label));
      if (!next) break;
      chain.push(next.testCase);
    }
    return chain.filter(
      (_case, steps) => steps > 1 && (steps === chain.length - 1 || Math.log2(steps) % 1 === 0),
    );
  }

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const steps = take(reduce(current), STEPS_PER_ROUND, ({ testCase }) => isNew(testCase));
    if (steps.length === 0) return { testCase: current, isMinimal: true };
    const cases = [...steps.map(({ testCase }) => testCase), ...leaps().filter(isNew)];
    const verdicts = await keeps(cases);
    if (!verdicts) break;
    for (const [index, { label }] of steps.entries()) if (!verdicts[index]) needed.add(label);
    const kept = cases.filter((_case, index) => verdicts[index]);
    current = kept.sort((a, b) => sizeOf(a) - sizeOf(b))[0] ?? current;
  }
  return { testCase: current, isMinimal: false };
}

function sizeOf(testCase: Case): number {
  return JSON.stringify(testCase).length;
}

function take<Item>(items: Iterable<Item>, count: number, wanted: (item: Item) => boolean): Item[] {
  const taken: Item[] = [];
  for (const item of items) {
    if (wanted(item) && taken.push(item) === count) break;
  }
  return taken;
}
