import type { MessagesFacts } from '../evidence/messages.ts';
import type { Rule } from '../rule.ts';
import { messagesBlockFields } from './messages/block-fields.ts';
import { messagesBlockIndex } from './messages/block-index.ts';
import { messagesBlockStarted } from './messages/block-started.ts';
import { messagesBlockStopped } from './messages/block-stopped.ts';
import { messagesBlocksSequential } from './messages/blocks-sequential.ts';
import { messagesDeltaType } from './messages/delta-type.ts';
import { messagesEnvelope } from './messages/envelope.ts';
import { messagesErrorShape } from './messages/error-shape.ts';
import { messagesEventName } from './messages/event-name.ts';
import { messagesEventNameMatches } from './messages/event-name-matches.ts';
import { messagesNoDoneSentinel } from './messages/no-done-sentinel.ts';
import { messagesStartFirst } from './messages/start-first.ts';
import { messagesStopLast } from './messages/stop-last.ts';
import { messagesStopMaxTokens } from './messages/stop-max-tokens.ts';
import { messagesStopReason } from './messages/stop-reason.ts';
import { messagesStopSequence } from './messages/stop-sequence.ts';
import { messagesStopToolUse } from './messages/stop-tool-use.ts';
import { messagesStopToolUseNonempty } from './messages/stop-tool-use-nonempty.ts';
import { messagesTextNonempty } from './messages/text-nonempty.ts';
import { messagesThinkingSignature } from './messages/thinking-signature.ts';
import { messagesToolChoice } from './messages/tool-choice.ts';
import { messagesToolIdCharset } from './messages/tool-id-charset.ts';
import { messagesToolIdPresent } from './messages/tool-id-present.ts';
import { messagesToolIdUnique } from './messages/tool-id-unique.ts';
import { messagesToolInputJson } from './messages/tool-input-json.ts';
import { messagesToolInputOnce } from './messages/tool-input-once.ts';
import { messagesToolName } from './messages/tool-name.ts';
import { messagesUsageInputEarly } from './messages/usage-input-early.ts';
import { messagesUsagePresent } from './messages/usage-present.ts';

/** The rules of the Messages API alone. */
export const MESSAGES_RULES: readonly Rule<MessagesFacts>[] = [
  messagesEventName,
  messagesEventNameMatches,
  messagesStartFirst,
  messagesStopLast,
  messagesNoDoneSentinel,
  messagesEnvelope,
  messagesUsagePresent,
  messagesUsageInputEarly,
  messagesBlockIndex,
  messagesBlockStarted,
  messagesBlockStopped,
  messagesBlocksSequential,
  messagesBlockFields,
  messagesDeltaType,
  messagesTextNonempty,
  messagesThinkingSignature,
  messagesToolIdPresent,
  messagesToolName,
  messagesToolIdUnique,
  messagesToolIdCharset,
  messagesToolInputJson,
  messagesToolInputOnce,
  messagesStopReason,
  messagesStopToolUse,
  messagesStopToolUseNonempty,
  messagesStopMaxTokens,
  messagesStopSequence,
  messagesToolChoice,
  messagesErrorShape,
];
