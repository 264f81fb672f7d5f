import type { Rule } from '../../rule.ts';
import { finishLength } from '../finish/length.ts';

export const messagesStopMaxTokens: Rule = {
  id: 'messages/stop-max-tokens',
  level: 'MUST',
  statement: 'A turn that reaches the token limit ends with `max_tokens`, also inside a call.',
  evidence:
    "The SDK's types. The SDKs complete cut JSON, so this is their caller's only sign. It is found as `finish/length` finds it.",
  needs: ['request'],
  replaces: [finishLength],
  check: finishLength.check,
};
