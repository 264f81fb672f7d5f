import type { RuleDescription } from '../../rule.ts';

/** It takes two requests at once, so a run decides it. */
export const streamIsolated: RuleDescription = {
  id: 'stream/isolated',
  level: 'MUST',
  statement: 'A request gets the same answer beside other requests as it gets alone.',
  evidence:
    "A parser whose state is shared between requests gives one user another's text or calls. A replay reports this when the fault repeats in company and never shows alone. Queueing, HTTP 429 and HTTP 503 are no fault.",
  needs: ['generation'],
};
