import type { Turn, TurnCall } from '../../wire/turn.ts';
import type { Facts } from '../rule.ts';

/** The model may not have written all that it meant to, so an unfinished ending is no fault. */
export function isCutShort({ interrupted, known, asked }: Facts, { finishReason }: Turn): boolean {
  if (interrupted || known?.end === 'length') return true;
  if (finishReason === 'stop' && asked?.stops.length) return true;
  return finishReason === null || finishReason === 'length' || finishReason === 'content_filter';
}

/** The calls that must be whole: all but the last one of a turn that was cut short. */
export function finishedCalls(facts: Facts, turn: Turn): TurnCall[] {
  if (facts.interrupted && !facts.failure && !facts.known) return [];
  return isCutShort(facts, turn) ? turn.calls.slice(0, -1) : turn.calls;
}

/** The content carries on from the last thing that the model was allowed to write. */
export function runsPastGeneration({ known }: Facts, { content }: Turn): boolean {
  const allowed = known?.text.trim() ?? '';
  return allowed !== '' && content.trim().length > allowed.length && content.trim().startsWith(allowed);
}
