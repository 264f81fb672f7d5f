import type { Level, Outcome } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';
import type { Turn } from '../../wire/turn.ts';
import type { Finding } from '../finding.ts';
import { type Comparison, compareOutcome } from './compare-outcome.ts';

export interface Expectation extends Comparison {
  outcomes: readonly [Outcome, ...Outcome[]];
  /** What the levels other than `contract` also allow when the target has no claim. */
  untouched: readonly Outcome[];
  level: Level;
  /** The target is held to the listed outcomes. */
  binds: boolean;
}

export type Match =
  | { matched: number | 'untouched' | 'clear-error'; warning?: Finding }
  | { nearest: Outcome; findings: Finding[] };

export function matchExpectation(turn: Turn, expectation: Expectation): Match {
  const { outcomes, untouched, binds, level } = expectation;
  const misses = outcomes.map((outcome) => ({
    nearest: outcome,
    findings: compareOutcome(outcome, turn, expectation),
  }));
  const isAllowed = ({ withoutHealing }: Outcome): boolean =>
    !(withoutHealing && binds && level === 'recovery');
  const listed = misses.findIndex(({ nearest, findings }) => findings.length === 0 && isAllowed(nearest));
  if (listed === 0) return { matched: 0 };

  // Before the other listed outcomes, so that a relay never looks like parsing where a case tolerates plain text.
  const relayMisses = (binds ? [] : untouched).map((outcome) => ({
    nearest: outcome,
    findings: compareOutcome(outcome, turn, expectation),
  }));
  const relayed = relayMisses.find(({ findings }) => findings.length === 0)?.nearest;
  if (relayed)
    return { matched: 'untouched', warning: listed < 0 ? leftInReasoning(outcomes[0], relayed) : undefined };
  const warning = outcomes[listed]?.warning;
  if (listed > 0 && warning === undefined) return { matched: listed };
  if (!binds && level === 'recovery' && turn.error?.message) return { matched: 'clear-error' };
  const shortfalls = misses[0]?.findings ?? [];
  // Where calls differ, the text differs only because of that.
  const shortfall = shortfalls.find(({ rule }) => rule === 'expect/tool-calls') ?? shortfalls[0];
  if (listed > 0 && shortfall) {
    const { rule, message, event } = shortfall;
    return {
      matched: listed,
      warning: { rule, severity: 'warning', message: `${warning} ${message}`, event },
    };
  }

  // An outcome that disagrees about failing has one finding only, yet is the furthest off.
  const distance = ({ nearest, findings }: (typeof misses)[number]): number =>
    nearest.error === (turn.error !== undefined) ? findings.length : Number.POSITIVE_INFINITY;
  const allowed = misses.filter(({ nearest }, index) => index === 0 || isAllowed(nearest));
  return [...allowed, ...relayMisses].reduce((best, miss) => (distance(miss) < distance(best) ? miss : best));
}

/** Nothing is lost where the answer stays in an unclosed reasoning block, but no client looks for it there. */
function leftInReasoning(preferred: Outcome, relayed: Outcome): Finding | undefined {
  const answers = ({ content, calls }: Outcome): boolean => content.trim() !== '' || calls.length > 0;
  if (answers(relayed) || !answers(preferred) || relayed.reasoning === '') return undefined;
  const [rule, part] =
    preferred.calls.length > 0 ? ['expect/tool-calls', 'call'] : ['expect/content', 'answer'];
  const message = `The ${part} stays in reasoning that the model never closed, so the client gets an empty turn.`;
  return { rule, severity: 'warning', message };
}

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
