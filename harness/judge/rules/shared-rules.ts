import type { Rule } from '../rule.ts';
import { contentNoMarkupLeak } from './content/no-markup-leak.ts';
import { customToolCallShape } from './custom-tool/call-shape.ts';
import { errorBodyShape } from './error/body-shape.ts';
import { errorHttpStatus } from './error/http-status.ts';
import { errorMidStream } from './error/mid-stream.ts';
import { finishLength } from './finish/length.ts';
import { finishToolCalls } from './finish/tool-calls.ts';
import { finishToolCallsNonempty } from './finish/tool-calls-nonempty.ts';
import { formatJson } from './format/json.ts';
import { httpContentType } from './http/content-type.ts';
import { httpStreamHonoured } from './http/stream-honoured.ts';
import { limitTokenCap } from './limit/token-cap.ts';
import { reasoningSeparate } from './reasoning/separate.ts';
import { requestOwnOutputAccepted } from './request/own-output-accepted.ts';
import { requestRolesAndParts } from './request/roles-and-parts.ts';
import { requestToolRoundTrip } from './request/tool-round-trip.ts';
import { sseDataIsJson } from './sse/data-is-json.ts';
import { sseEventTerminated } from './sse/event-terminated.ts';
import { sseUtf8 } from './sse/utf8.ts';
import { stopHonoured } from './stop/honoured.ts';
import { toolCallArgumentsEmptyObject } from './tool-call/arguments-empty-object.ts';
import { toolCallArgumentsJsonObject } from './tool-call/arguments-json-object.ts';
import { toolCallIdUnique } from './tool-call/id-unique.ts';
import { toolCallNameDeclared } from './tool-call/name-declared.ts';
import { toolCallStrictSchema } from './tool-call/strict-schema.ts';
import { toolChoiceAllowedTools } from './tool-choice/allowed-tools.ts';
import { toolChoiceNamed } from './tool-choice/named.ts';
import { toolChoiceNone } from './tool-choice/none.ts';
import { toolChoiceParallelFalse } from './tool-choice/parallel-false.ts';
import { toolChoiceRequired } from './tool-choice/required.ts';
import { usageCounts } from './usage/counts.ts';

/** The rules about HTTP, event framing and errors, which bind every API. */
export const EXCHANGE_RULES: readonly Rule[] = [
  httpContentType,
  httpStreamHonoured,
  sseEventTerminated,
  sseDataIsJson,
  sseUtf8,
  errorHttpStatus,
  errorBodyShape,
  errorMidStream,
];

/** The rules about a turn or a refused request, which bind every API. */
export const TURN_RULES: readonly Rule[] = [
  contentNoMarkupLeak,
  reasoningSeparate,
  finishToolCalls,
  finishToolCallsNonempty,
  finishLength,
  limitTokenCap,
  stopHonoured,
  toolCallIdUnique,
  toolCallNameDeclared,
  toolCallArgumentsJsonObject,
  toolCallArgumentsEmptyObject,
  toolCallStrictSchema,
  customToolCallShape,
  toolChoiceNone,
  toolChoiceRequired,
  toolChoiceNamed,
  toolChoiceAllowedTools,
  toolChoiceParallelFalse,
  usageCounts,
  formatJson,
  requestToolRoundTrip,
  requestOwnOutputAccepted,
  requestRolesAndParts,
];
