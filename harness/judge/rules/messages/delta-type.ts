import { asObject } from '../../../support/json.ts';
import { DELTA_TYPES } from '../../../wire/messages/assemble-message.ts';
import type { MessagesFacts } from '../../evidence/messages.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const messagesDeltaType: Rule<MessagesFacts> = {
  id: 'messages/delta-type',
  level: 'MUST',
  statement:
    'Text takes `text_delta` or `citations_delta`, thinking takes `thinking_delta` or `signature_delta`, and a call takes `input_json_delta`.',
  evidence: "Anthropic's streaming guide. Blocks and deltas of other types are passed over.",
  *check({ message }: MessagesFacts): Iterable<Offence> {
    const judged = new Set(DELTA_TYPES.values());
    for (const block of message.blocks.filter(({ type }) => judged.has(type))) {
      for (const { json, event } of block.deltas) {
        const { type } = asObject(json.delta);
        if ((DELTA_TYPES.get(type) ?? block.type) === block.type) continue;
        yield { message: `A ${block.type} block cannot take a delta of the type ${shown(type)}.`, event };
      }
    }
  },
};
