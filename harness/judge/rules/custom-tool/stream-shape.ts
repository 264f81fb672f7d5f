import { asObject, isObject } from '../../../support/json.ts';
import {
  allCalls,
  type ChatFacts,
  indexOffences,
  lateFragments,
  missingIndexes,
  repeatsInChunk,
  sharedIndexes,
  skippedIndexes,
} from '../../evidence/chat.ts';
import { shown, theCall } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const customToolStreamShape: Rule<ChatFacts> = {
  id: 'custom-tool/stream-shape',
  level: 'SHOULD',
  severity: 'error',
  statement: 'A streamed custom call follows the index rules and appends its text to `custom.input`.',
  evidence:
    'The published chunk schema lacks custom calls, but openai-node 7 types them and joins them this way.',
  *check(facts: ChatFacts): Iterable<Offence> {
    if (!facts.streamed) return;
    for (const check of [missingIndexes, skippedIndexes, sharedIndexes, repeatsInChunk, lateFragments]) {
      yield* indexOffences(facts, 'custom', check);
    }
    for (const call of allCalls(facts)) {
      if (call.kind !== 'custom' || !isObject(call.fragments[0].entry.custom)) continue;
      for (const { entry, text, event } of call.fragments) {
        const { input } = asObject(entry.custom);
        if (text === '' || typeof input === 'string') continue;
        yield {
          message: `The text of ${theCall(call)} should be a string in custom.input, but that is ${shown(input)}.`,
          event,
        };
      }
    }
  },
};
