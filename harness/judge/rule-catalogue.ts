import type { RuleSummary } from './judgement.ts';
import type { RuleDescription } from './rule.ts';
import { CHAT_RULES } from './rules/chat-rules.ts';
import { RESPONSES_RULES } from './rules/responses-rules.ts';
import { SHARED_RULES } from './rules/shared-rules.ts';
import { streamMatchesNonStream } from './rules/stream/matches-non-stream.ts';

/** Every rule of both APIs, by id. */
export const RULE_DESCRIPTIONS: readonly RuleDescription[] = [
  ...SHARED_RULES,
  ...CHAT_RULES,
  ...RESPONSES_RULES,
  streamMatchesNonStream,
].sort((a, b) => (a.id < b.id ? -1 : 1));

export const RULE_SUMMARIES: readonly RuleSummary[] = RULE_DESCRIPTIONS.map(
  ({ id, level, statement, breaks }) => ({ id, level, statement, ...(breaks && { breaks }) }),
);
