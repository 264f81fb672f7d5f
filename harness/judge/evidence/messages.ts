import { asObject, spelledOut } from '../../support/json.ts';
import type { Block } from '../../wire/messages/assemble-message.ts';
import type { FactsOf } from '../rule.ts';
import { isCutShort } from './cut-short.ts';

export type MessagesFacts = FactsOf<'messages'>;

/** Generation ended wherever it had got to, so the last block may be unfinished. */
export function isCut(facts: MessagesFacts): boolean {
  const [turn] = facts.turns;
  const reason = facts.message.ending?.reason;
  return !turn || reason === 'stop_sequence' || reason === 'pause_turn' || isCutShort(facts, turn);
}

/** The blocks that had time to finish: none after a failure, and not the last one of a turn that was cut. */
export function settledBlocks(facts: MessagesFacts, type?: string): Block[] {
  const { blocks } = facts.message;
  const settled = facts.interrupted ? [] : isCut(facts) ? blocks.slice(0, -1) : blocks;
  return type ? settled.filter((block) => block.type === type) : settled;
}

/** The JSON text that the deltas of a block join to. */
export function streamedInput({ deltas }: Block): string {
  return deltas
    .map(({ json }) => spelledOut(asObject(json.delta).partial_json))
    .join('')
    .trim();
}
