import type { Outcome } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';

/**
 * What a target that does not parse the dialect's calls may return: `relayed`, which is the emission as the
 * backend gave it, or the same with only a leading reasoning block split off. Neither loses anything.
 */
export function untouchedOutcomes(relayed: Outcome, dialect: Dialect, reasoningOpen: boolean): Outcome[] {
  const { reasoning } = dialect;
  const text = relayed.content.trimStart();
  // The backend's reasoning field is no part of the contract, so a target need not pass it on.
  const asGiven = relayed.reasoning === '' ? [relayed] : [relayed, { ...relayed, reasoning: '' }];
  if (!reasoning || !(reasoningOpen || text.startsWith(reasoning.open))) return asGiven;
  const inside = text.startsWith(reasoning.open) ? text.slice(reasoning.open.length) : text;
  const [thought = '', ...rest] = inside.split(reasoning.close);
  return [
    ...asGiven,
    { ...relayed, reasoning: relayed.reasoning + thought, content: rest.join(reasoning.close) },
  ];
}
