import type { Level, Outcome } from '../../corpus/case.ts';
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
  { matched: number | 'untouched' | 'clear-error' } | { nearest: Outcome; findings: Finding[] };

export function matchExpectation(turn: Turn, expectation: Expectation): Match {
  const { outcomes, untouched, binds, level } = expectation;
  const misses = outcomes.map((outcome) => ({
    nearest: outcome,
    findings: compareOutcome(outcome, turn, expectation),
  }));
  const listed = misses.findIndex(({ findings }) => findings.length === 0);
  if (listed === 0) return { matched: 0 };

  // Before the other listed outcomes, so that a relay never looks like parsing where a case tolerates plain text.
  const relayMisses = (binds ? [] : untouched).map((outcome) => ({
    nearest: outcome,
    findings: compareOutcome(outcome, turn, expectation),
  }));
  if (relayMisses.some(({ findings }) => findings.length === 0)) return { matched: 'untouched' };
  if (listed > 0) return { matched: listed };
  if (!binds && level === 'recovery' && turn.error?.message) return { matched: 'clear-error' };

  // An outcome that disagrees about failing has one finding only, yet is the furthest off.
  const distance = ({ nearest, findings }: (typeof misses)[number]): number =>
    nearest.error === (turn.error !== undefined) ? findings.length : Number.POSITIVE_INFINITY;
  return [...misses, ...relayMisses].reduce((best, miss) => (distance(miss) < distance(best) ? miss : best));
}
