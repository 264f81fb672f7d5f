import type { Rule } from '../../rule.ts';
import { finishToolCallsNonempty } from '../finish/tool-calls-nonempty.ts';

export const messagesStopToolUseNonempty: Rule = {
  id: 'messages/stop-tool-use-nonempty',
  level: 'SHOULD',
  statement: 'The stop reason is `tool_use` only when there is a call.',
  evidence: "The SDK's types. Anthropic itself is reported to slip here, so it is a warning.",
  replaces: [finishToolCallsNonempty],
  check: finishToolCallsNonempty.check,
};
