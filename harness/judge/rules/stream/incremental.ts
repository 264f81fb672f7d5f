import type { RuleDescription } from '../../rule.ts';

/** It takes a model that pauses, so a run decides it. */
export const streamIncremental: RuleDescription = {
  id: 'stream/incremental',
  level: 'SHOULD',
  statement: 'A stream passes text on while the model is still writing.',
  evidence:
    'That is what a client streams for. In a case with `paused`, the model writes its text and waits before it ends. Some of the text must reach the client within three seconds.',
  needs: ['generation'],
};
