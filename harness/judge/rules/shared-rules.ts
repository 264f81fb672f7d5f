import type { Rule } from '../rule.ts';
import { contentNoMarkupLeak } from './content/no-markup-leak.ts';
import { errorBodyShape } from './error/body-shape.ts';
import { errorHttpStatus } from './error/http-status.ts';
import { errorMidStream } from './error/mid-stream.ts';
import { httpContentType } from './http/content-type.ts';
import { httpStreamHonoured } from './http/stream-honoured.ts';
import { reasoningSeparate } from './reasoning/separate.ts';
import { sseDataIsJson } from './sse/data-is-json.ts';
import { sseEventTerminated } from './sse/event-terminated.ts';
import { sseUtf8 } from './sse/utf8.ts';

/** The rules that hold for both APIs. */
export const SHARED_RULES: readonly Rule[] = [
  httpContentType,
  httpStreamHonoured,
  sseEventTerminated,
  sseDataIsJson,
  sseUtf8,
  contentNoMarkupLeak,
  reasoningSeparate,
  errorHttpStatus,
  errorBodyShape,
  errorMidStream,
];
