import type { RuleDescription } from '../../rule.ts';

/** It takes two exchanges to break this rule, so a run decides it and it has no check here. */
export const streamMatchesNonStream: RuleDescription = {
  id: 'stream/matches-non-stream',
  level: 'SHOULD',
  severity: 'error',
  statement: 'The same generated tokens give the same text, calls and finish reason, streamed or buffered.',
  evidence:
    'The official clients hand over a joined stream as an ordinary completion. Only a replay judges this, and there it is an error because the tokens are known.',
  needs: ['generation'],
};
