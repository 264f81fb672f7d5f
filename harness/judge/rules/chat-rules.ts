import type { ChatFacts } from '../evidence/chat.ts';
import type { Rule } from '../rule.ts';
import { choiceDeltaPresent } from './choice/delta-present.ts';
import { choiceIndex } from './choice/index.ts';
import { choiceNHonoured } from './choice/n-honoured.ts';
import { contentNullWithCalls } from './content/null-with-calls.ts';
import { contentStringOrNull } from './content/string-or-null.ts';
import { customToolCallShapeInChunks } from './custom-tool/call-shape.ts';
import { customToolStreamShape } from './custom-tool/stream-shape.ts';
import { envelopeChoicesArray } from './envelope/choices-array.ts';
import { envelopeObject } from './envelope/object.ts';
import { envelopeRequiredFields } from './envelope/required-fields.ts';
import { envelopeShape } from './envelope/shape.ts';
import { envelopeStable } from './envelope/stable.ts';
import { finishKnownValue } from './finish/known-value.ts';
import { finishOnceAndLast } from './finish/once-and-last.ts';
import { finishPresent } from './finish/present.ts';
import { reasoningSeparateInChunks } from './reasoning/separate.ts';
import { roleAssistant } from './role/assistant.ts';
import { roleFirstDelta } from './role/first-delta.ts';
import { roleOnce } from './role/once.ts';
import { sseDoneSentinel } from './sse/done-sentinel.ts';
import { sseNoIdOrRetry } from './sse/no-id-or-retry.ts';
import { sseNothingAfterDone } from './sse/nothing-after-done.ts';
import { sseOnlyChunks } from './sse/only-chunks.ts';
import { toolCallArgumentsIncremental } from './tool-call/arguments-incremental.ts';
import { toolCallArgumentsString } from './tool-call/arguments-string.ts';
import { toolCallContinuationOmitsFields } from './tool-call/continuation-omits-fields.ts';
import { toolCallFirstFragmentComplete } from './tool-call/first-fragment-complete.ts';
import { toolCallIdOnce } from './tool-call/id-once.ts';
import { toolCallIdPresent } from './tool-call/id-present.ts';
import { toolCallIndexContiguous } from './tool-call/index-contiguous.ts';
import { toolCallIndexOncePerChunk } from './tool-call/index-once-per-chunk.ts';
import { toolCallIndexPerCall } from './tool-call/index-per-call.ts';
import { toolCallIndexPresent } from './tool-call/index-present.ts';
import { toolCallNameOnceWhole } from './tool-call/name-once-whole.ts';
import { toolCallNamePresent } from './tool-call/name-present.ts';
import { toolCallNoEmptyList } from './tool-call/no-empty-list.ts';
import { toolCallNotInterleaved } from './tool-call/not-interleaved.ts';
import { toolCallType } from './tool-call/type.ts';
import { usageOnlyWhenAsked } from './usage/only-when-asked.ts';
import { usagePresent } from './usage/present.ts';
import { usageStreamFinalChunk } from './usage/stream-final-chunk.ts';

/** The rules of Chat Completions alone. */
export const CHAT_RULES: readonly Rule<ChatFacts>[] = [
  sseOnlyChunks,
  sseNoIdOrRetry,
  sseDoneSentinel,
  sseNothingAfterDone,
  envelopeRequiredFields,
  envelopeObject,
  envelopeChoicesArray,
  envelopeStable,
  envelopeShape,
  choiceIndex,
  choiceDeltaPresent,
  choiceNHonoured,
  roleAssistant,
  roleFirstDelta,
  roleOnce,
  contentStringOrNull,
  contentNullWithCalls,
  reasoningSeparateInChunks,
  finishPresent,
  finishKnownValue,
  finishOnceAndLast,
  toolCallIndexPresent,
  toolCallIndexContiguous,
  toolCallIndexPerCall,
  toolCallIndexOncePerChunk,
  toolCallNotInterleaved,
  toolCallIdPresent,
  toolCallIdOnce,
  toolCallType,
  toolCallNamePresent,
  toolCallNameOnceWhole,
  toolCallFirstFragmentComplete,
  toolCallContinuationOmitsFields,
  toolCallArgumentsString,
  toolCallArgumentsIncremental,
  toolCallNoEmptyList,
  customToolCallShapeInChunks,
  customToolStreamShape,
  usagePresent,
  usageStreamFinalChunk,
  usageOnlyWhenAsked,
];
