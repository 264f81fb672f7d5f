import type { Rule } from '../../rule.ts';
import { requestToolRoundTrip } from '../request/tool-round-trip.ts';

export const responsesRoundTrip: Rule = {
  id: 'responses/round-trip',
  level: 'MUST',
  statement: 'Earlier call items, each followed by its output item, are accepted as input.',
  evidence:
    'The schemas of both output items. It takes a 400, 422 or 500 whose message points at those items. A 4xx that says the feature is unsupported is no fault.',
  needs: ['request', 'headers'],
  replaces: [requestToolRoundTrip],
  check: requestToolRoundTrip.check,
};
