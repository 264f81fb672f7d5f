import type { RuleDescription } from '../../rule.ts';

/** It takes a control request to tell a refusal from a target that is gone, so a run decides it. */
export const requestAccepted: RuleDescription = {
  id: 'request/accepted',
  level: 'MUST',
  statement: 'A request that OpenAI accepts, and that uses only core features, is served.',
  evidence:
    'Every agent sends function tools, their history and the usual roles. Only a run judges this, and only while a plain request still works. A refused optional feature is a skip, and so is one that the target file lists as `unsupported`.',
  needs: ['request', 'generation'],
};
