import { asText, objectsIn } from '../../../support/json.ts';
import { isCallType } from '../../../wire/responses/item-copies.ts';
import { blamedFeature } from '../../evidence/blamed-feature.ts';
import type { Offence, ResponsesFacts, Rule } from '../../rule.ts';

const WORDS = /function_call|custom_tool_call|call_id|\btool\W{1,2}(message|result|output)/i;

export const responsesRoundTrip: Rule<ResponsesFacts> = {
  id: 'responses/round-trip',
  level: 'MUST',
  statement: 'Earlier call items, each followed by its output item, are accepted as input.',
  evidence:
    'The schemas of both output items. It takes a 400, 422 or 500 whose message points at those items. A 4xx that says the feature is unsupported is no fault.',
  needs: ['request', 'headers'],
  *check(facts: ResponsesFacts): Iterable<Offence> {
    const input = objectsIn(facts.asked?.body.input);
    const calls = input.filter(({ type }) => isCallType(asText(type)));
    const outputs = input.filter(({ type }) => asText(type).endsWith('_call_output'));
    const answered = new Set(outputs.map(({ type, call_id }) => `${type} ${asText(call_id)}`));
    const isPaired = calls.every(
      ({ type, call_id }) => asText(call_id) && answered.has(`${type}_output ${call_id}`),
    );
    if (calls.length === 0 || outputs.length !== calls.length || answered.size !== calls.length || !isPaired)
      return;
    // Custom tools and content parts are features that a server may refuse.
    const mayDecline = outputs.some(
      ({ type, output }) => type !== 'function_call_output' || typeof output !== 'string',
    );
    yield* blamedFeature(facts, {
      feature: 'calls and their outputs as input',
      words: WORDS,
      mayDecline,
    });
  },
};
