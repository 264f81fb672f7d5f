import { createHash } from 'node:crypto';
import type { Case } from '../corpus/case.ts';
import type { Corpus } from '../corpus/load-corpus.ts';
import type { Shard } from '../results/format.ts';
import { CallproofError } from '../support/errors.ts';

/**
 * The part of `selected` that `I/N` names. `settings` is whatever else changes verdicts and is not in the results.
 * Parts are runs of neighbours, so that each needs few dialects' puppets.
 */
export function takeShard(
  text: string | undefined,
  selected: Case[],
  corpus: Corpus,
  settings: unknown[],
): { cases: Case[]; shard?: Shard } {
  if (text === undefined) return { cases: selected };
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) {
    throw new CallproofError('usage', '--shard takes I/N with I from 1 to N, such as --shard 1/4.');
  }
  const end = (part: number): number => Math.ceil((part * selected.length) / count);
  const cases = selected.slice(end(index - 1), end(index));
  const plan = JSON.stringify([selected.map(({ id }) => id), settings]);
  return {
    cases,
    shard: {
      index,
      count,
      size: cases.length,
      plan: createHash('sha256').update(plan).digest('hex'),
      corpus: corpus.entries.map(({ id, aliases }) =>
        aliases.length > 0 ? { id, aliases: [...aliases] } : { id },
      ),
    },
  };
}
